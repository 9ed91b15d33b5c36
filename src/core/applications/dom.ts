/** v14 can move a window into another browser window, whose elements fail `instanceof`. */
export const isElement = (node: unknown): node is HTMLElement =>
  !!node && typeof node === "object" && "tagName" in node;
