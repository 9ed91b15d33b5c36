/**
 * A worker thread that runs a built system as far as `init`, with the Table's data models and nothing else real, and
 * answers with what the system's models make of each document that it is given.
 */
import { parentPort, workerData } from "node:worker_threads";
import type { Data } from "./shared/protocol";

export interface Job {
  scripts: string[];
  documents: { documentName: string; type: string; system: Data }[];
}

/** Neither is there if the type has no model. */
export interface Verdict {
  cleaned?: Data;
  error?: string;
}

/** Can be read, called and extended, to no effect. */
const inert: object = new Proxy(function () {}, {
  get: (target, key) => (key === "prototype" ? target.prototype : key === "then" ? undefined : inert),
  apply: () => inert,
});

const only = <T extends object>(real: T): T =>
  new Proxy(real, { get: (target, key) => Reflect.get(target, key) ?? Reflect.get(inert, key) });

const INERT = `game ui CONST Handlebars HTMLElement customElements Roll
  ActiveEffect Actor ChatMessage Combat Combatant Item JournalEntry Macro Scene TokenDocument User`;

async function judge({ scripts, documents }: Job): Promise<Verdict[]> {
  const boot = { textContent: JSON.stringify({ generation: 13 }) };
  Object.assign(globalThis, { document: only({ getElementById: () => boot }) });
  // Imported only now, since the Table's client reads the page as it loads.
  const { DataModel, TypeDataModel } = await import("./client/data/model");
  const fields = { ...(await import("./client/data/simple-fields")), ...(await import("./client/data/nested-fields")) };

  const models: Record<string, Record<string, typeof DataModel | undefined>> = {};
  const configs = documents.map(({ documentName: name }) => [name, only({ dataModels: (models[name] ??= {}) })]);
  const atInit: (() => void)[] = [];
  const listen = (hook: string, listener: () => void) => hook === "init" && atInit.push(listener);
  Object.assign(globalThis, Object.fromEntries(INERT.split(/\s+/).map((name) => [name, inert])), {
    foundry: only({ abstract: only({ DataModel, TypeDataModel }), data: only({ fields }) }),
    CONFIG: only(Object.fromEntries(configs)),
    Hooks: only({ on: listen, once: listen }),
  });
  for (const script of scripts) await import(/* @vite-ignore */ script);
  for (const listener of atInit) listener();

  return documents.map(({ documentName, type, system }) => {
    const Model = models[documentName][type];
    try {
      return { cleaned: Model && new Model(system).toObject() };
    } catch (error) {
      return { error: (((error as Error).cause ?? error) as Error).message };
    }
  });
}

parentPort?.postMessage(await judge(workerData));
