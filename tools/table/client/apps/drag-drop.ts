import type { Data } from "../core/state";

interface Config {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Record<string, ((selector?: string | null) => boolean) | undefined>;
  callbacks?: Record<string, ((event: DragEvent) => unknown) | undefined>;
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
  } catch {
    return {};
  }
}

export function setDragEventData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export class DragDrop {
  static implementation = DragDrop;

  constructor(readonly config: Config = {}) {}

  /** Handlers are assigned and not added, so binding again after each render does not double them. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.config;
    const canDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = (event) => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    const handler = (name: string) => (event: DragEvent) => {
      event.preventDefault();
      callbacks[name]?.(event);
    };
    for (const element of !dropSelector || root.matches(dropSelector)
      ? [root]
      : root.querySelectorAll<HTMLElement>(dropSelector)) {
      element.ondragover = canDrop ? handler("dragover") : null;
      element.ondrop = canDrop ? handler("drop") : null;
    }
    return this;
  }
}
