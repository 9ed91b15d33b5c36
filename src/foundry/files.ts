/** Opens Foundry's file picker. */
export function pickImage(current: string, callback: (path: string) => void): Promise<unknown> {
  return new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

/** A FileReader goes by the byte-order mark, so it reads a spreadsheet's "Unicode text" too, as `file.text()` does not. */
export function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
