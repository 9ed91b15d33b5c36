import { notImplemented } from "../../shared/objects";

/** Names that the language, or a tool that prints a value, asks of any object. */
const PROBES = ["then", "toJSON", "nodeType", "asymmetricMatch"];

/** A namespace that throws for what it lacks. `absent` lists what this generation of Foundry lacks too. */
export function namespace<T extends object>(path: string, members: T, absent: string[] = []): T {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
      return PROBES.includes(key) || absent.includes(key) ? undefined : notImplemented(`${path}.${key}`);
    },
  });
}

/** For objects that systems and modules add to: only the names that Foundry would have are made to throw. */
export function withhold(path: string, target: object, names: string): void {
  for (const name of names.split(/\s+/)) {
    const refuse = () => notImplemented(path ? `${path}.${name}` : name);
    Object.defineProperty(target, name, { get: refuse, set: refuse, configurable: true });
  }
}
