import { ui, type Listener } from "./state";

interface Entry {
  id: number;
  fn: Listener;
  once: boolean;
}

let nextId = 1;

function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(hook, entry.id);
  try {
    return entry.fn(...(args as never[]));
  } catch (error) {
    return Hooks.onError(`the hook "${hook}"`, error);
  }
}

export const Hooks = {
  events: {} as Record<string, Entry[] | undefined>,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    Hooks.events[hook] = [...(Hooks.events[hook] ?? []), { id: nextId, fn, once }];
    return nextId++;
  },

  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, which: number | Listener): void {
    const found = Hooks.events[hook]?.find(({ id, fn }) => id === which || fn === which);
    Hooks.events[hook] = Hooks.events[hook]?.filter((entry) => entry !== found);
  },

  call(hook: string, ...args: unknown[]): boolean {
    return (Hooks.events[hook] ?? []).every((entry) => run(hook, entry, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of Hooks.events[hook] ?? []) run(hook, entry, args);
    return true;
  },

  onError(location: string, error: unknown, { notify }: { notify?: "error" | "warn" | "info" } = {}): void {
    console.error(`Error in ${location}: ${error instanceof Error ? error.stack : String(error)}`);
    if (notify) ui.notifications?.[notify](error instanceof Error ? error.message : String(error), { console: false });
  },
};

/** Runs a system's code where Foundry would log its error and go on. */
export function guarded(location: string, work: () => unknown): void {
  try {
    work();
  } catch (error) {
    Hooks.onError(location, error);
  }
}
