import { notImplemented } from "../../shared/objects";
import type { Data } from "./state";

/** A version 1 sheet, which a system may name in order to unregister it, but not open. */
export function legacySheet(name: string) {
  return function () {
    notImplemented(`The version 1 ${name}`);
  };
}

/** Globals that moved into the `foundry` namespace in v13. They still work, and each warns once. */
export function deprecateGlobals(globals: Data): void {
  for (const [name, value] of Object.entries(globals)) {
    const get = () => {
      console.warn(`The global ${name} is deprecated: use its place in the foundry namespace.`);
      Object.defineProperty(globalThis, name, { value, writable: true });
      return value;
    };
    Object.defineProperty(globalThis, name, { get, configurable: true });
  }
}
