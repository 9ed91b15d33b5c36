import { guarded } from "./hooks";
import { game, type Data } from "./state";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Action {
  name: string;
  hint?: string;
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  repeat?: boolean;
  precedence?: number;
  onDown?(context: Data): unknown;
  onUp?(context: Data): unknown;
}

export const MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };

export class ClientKeybindings {
  readonly actions = new Map<string, Action>();
  #closed = false;

  register(namespace: string, name: string, action: Action): void {
    if (this.#closed) throw new Error("A key binding must be registered during the init hook.");
    this.actions.set(`${namespace}.${name}`, action);
    for (const modifier of this.get(namespace, name).flatMap(({ modifiers }) => modifiers)) {
      if (!Object.values(MODIFIER_KEYS).includes(modifier)) throw new Error(`"${modifier}" is not a modifier key.`);
    }
  }

  get(namespace: string, name: string): Required<Binding>[] {
    const action = this.actions.get(`${namespace}.${name}`);
    if (!action) throw new Error(`"${namespace}.${name}" is not a registered key binding.`);
    return bindingsOf(action);
  }

  _close(): void {
    this.#closed = true;
  }

  _listen(): void {
    for (const type of ["keydown", "keyup"] as const) window.addEventListener(type, (event) => this.#onKey(event));
  }

  #onKey(event: KeyboardEvent): void {
    if (document.activeElement?.matches("input, select, textarea, [contenteditable]")) return;
    const { code: key, repeat, shiftKey: isShift, altKey: isAlt } = event;
    const isControl = event.ctrlKey || event.metaKey;
    const modifiers = [isAlt && "Alt", isControl && "Control", isShift && "Shift"].filter(Boolean);
    const context = { event, key, repeat, modifiers, isShift, isControl, isAlt, up: event.type === "keyup" };
    const fits = (binding: Required<Binding>) =>
      binding.key === key && binding.modifiers.toSorted().join() === modifiers.join();
    for (const [id, action] of [...this.actions].sort(([, a], [, b]) => (a.precedence ?? 1) - (b.precedence ?? 1))) {
      if ((action.restricted && !game.user.isGM) || (repeat && !action.repeat) || !bindingsOf(action).some(fits))
        continue;
      let consumed: unknown;
      guarded(
        `the key binding ${id}`,
        () => (consumed = action[context.up ? "onUp" : "onDown"]?.({ ...context, action: id })),
      );
      if (consumed) return event.preventDefault();
    }
  }
}

export function bindingsOf({ uneditable = [], editable = [] }: Action): Required<Binding>[] {
  return [...uneditable, ...editable].map(({ key, modifiers = [] }) => ({ key, modifiers }));
}
