export interface Migration {
  name: string;
  /** The Actor, Item and ChatMessage types that it is for. Types that share a model share its migrations. */
  types: readonly string[];
  /** Changes `system` in place. A token's is a fragment, so any key may be missing. */
  change(system: Record<string, unknown>): void;
}

/** Oldest first: the first turns format 1 into 2. One that has been released never changes. See docs/data.md. */
export const MIGRATIONS = [] as const satisfies Migration[];

/** The version of what the system stores. It is written out so that the build can drop what cannot run yet. */
export const FORMAT: [unknown, ...typeof MIGRATIONS]["length"] = 1;
