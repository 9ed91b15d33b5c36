import { h, iconButton } from "../core/dom";
import { label } from "../core/i18n";
import type { ApplicationV2 } from "./application";

export interface Position {
  width: number | "auto";
  height: number | "auto";
  left?: number;
  top?: number;
  zIndex?: number;
}

export interface Control {
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  onClick?(event: Event): void;
}

function onDrag(handle: HTMLElement, start: () => (dx: number, dy: number) => void): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || (down.target as Element).closest("button, a, input, select, menu")) return;
    const move = start();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event) => move(event.clientX - down.clientX, event.clientY - down.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

/** Puts a title bar and a content area into an application's element. */
export function buildFrame(app: ApplicationV2, element: HTMLElement) {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const title = h("h1", { class: "window-title", id: `${app.id}-title` });
  const controlsDropdown = h("menu", { class: "controls-dropdown", hidden: true });
  const toggle = () => (controlsDropdown.hidden = !controlsDropdown.hidden);
  const controls = iconButton("more", "More controls", toggle, { class: "header-control table-icon" });
  const close = iconButton("close", "Close Window", () => undefined, {
    class: "header-control table-icon",
    "data-action": "close",
  });
  const header = h("header", { class: "window-header", role: "none" }, title, controls, close);
  const content = h(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  element.append(header, controlsDropdown, content);
  element.setAttribute("aria-labelledby", title.id);
  if (!element.matches("form, dialog")) element.setAttribute("role", "dialog");
  controlsDropdown.addEventListener("click", toggle);

  onDrag(header, () => {
    const { left = 0, top = 0 } = app.position;
    return (dx, dy) => app.setPosition({ left: left + dx, top: top + dy });
  });
  if (resizable) {
    onDrag(element.appendChild(h("div", { class: "window-resize-handle" })), () => {
      const { offsetWidth, offsetHeight } = element;
      return (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy });
    });
  }
  return { header, title, content, close, controls, controlsDropdown };
}

export function showControls(app: ApplicationV2, all: Control[]): void {
  const { controls, controlsDropdown } = app.window;
  if (!controls || !controlsDropdown) return;
  const shown = all.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible));
  const entry = ({ action, label: text, onClick }: Control) => {
    return h("li", {}, h("button", { type: "button", "data-action": action, onclick: onClick }, label(text)));
  };
  controls.hidden = !shown.length;
  controlsDropdown.replaceChildren(...shown.map(entry));
}

/** Sizes and places a window, keeping it on the screen. */
export function place(element: HTMLElement, position: Position): Position {
  const { clientWidth, clientHeight } = document.documentElement;
  const size = (value: number | "auto", most: number) => (value === "auto" ? "" : `${Math.min(value, most)}px`);
  Object.assign(element.style, {
    width: size(position.width, clientWidth),
    height: size(position.height, clientHeight),
  });
  const within = (value: number, room: number) => Math.round(Math.max(0, Math.min(value, room)));
  const [roomX, roomY] = [clientWidth - element.offsetWidth, clientHeight - element.offsetHeight];
  // New windows are centred beside the sidebar, so that they leave the chat log in view where there is room.
  const sidebar = document.getElementById("sidebar")?.offsetWidth ?? 0;
  const left = within(position.left ?? (roomX - sidebar) / 2, roomX);
  const top = within(position.top ?? roomY / 2, roomY);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, maxHeight: `${clientHeight - top}px` });
  return { ...position, left, top };
}
