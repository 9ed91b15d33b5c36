import { textAsHTML } from "./plain-text";

export interface Migration {
  name: string;
  /** The Actor, Item and ChatMessage types that it is for, if not all. Types that share a model share its migrations. */
  types?: readonly string[];
  /** Changes `system` in place. A token's is a fragment, so any key may be missing. */
  change(system: Record<string, unknown>): void;
}

/** The value at this key, if it is there. A number is a hand-edited export's. */
function makeRich(holder: Record<string, unknown>, key: string): void {
  if (key in holder) holder[key] = textAsHTML(String(holder[key] ?? ""));
}

/** Oldest first: the first turns format 1 into 2. One that has been released never changes. See docs/data.md. */
export const MIGRATIONS = [
  {
    name: "rich-text",
    change(system) {
      makeRich(system, "notes");
      makeRich(system, "description");
      // A Doubles roll keeps the description of the prop that it is to buy.
      makeRich(Object(system.ware), "description");
    },
  },
] as const satisfies Migration[];

/** The version of what the system stores. The compiler checks it against the list. */
export const FORMAT: [unknown, ...typeof MIGRATIONS]["length"] = 2;
