import type { D6Roll } from "../platform/dice";
import { flag } from "../platform/fields";
import { setting } from "../platform/settings";
import type { Card } from "./card/card";
import type { CardType } from "./card/kind";
import type { PostOptions } from "./card/post";
import type { ActorKind } from "./sheet/actor-sheet";
import type { ItemKind } from "./sheet/item";

/** `/<id> [pool] [vs <versus>] [label] [; part]…`, split but not yet read. A pool is a word such as `4` or `4d+2`. */
export interface Command {
  pool?: string;
  versus?: string;
  label: string;
  parts: string[];
}

/** Everything that the kit knows of a rule set. Its text is under `TERCET.<id>`, and its CSS class is its id. */
export interface RuleSet {
  id: string;
  Roll: typeof D6Roll;
  /** By document type. */
  actors: Record<string, ActorKind>;
  items: Record<string, ItemKind>;
  cards: CardType[];
  /** Becomes `game.system.api[id]`. */
  api: object;
  /** Opens the roll dialog with no sheet behind it. */
  quickRoll(): unknown;
  /** Opens the GM's request dialog. */
  request(targets: Actor[]): unknown;
  /** Runs a chat command or a journal link: a roll if it has a pool, else the GM's request to anyone. */
  command(command: Command, options: PostOptions): Promise<unknown>;
  /** Buttons in the GM's overview, each labelled `TERCET.<id>.gm.<name>`. */
  gm: Record<string, () => unknown>;
  /** A combatant's line in the tracker, from the cards it rolled this round. Higher ranks go first. */
  turn?(actor: Actor, cards: Card[]): { rank: number; note: string } | undefined;
}

export const ruleSets: RuleSet[] = [];
const inUse = new Map<RuleSet, () => boolean>();

export function addRuleSet(ruleSet: RuleSet): void {
  ruleSets.push(ruleSet);
  inUse.set(ruleSet, setting(`${ruleSet.id}InUse`, () => flag(true), { listed: true }).get);
}

/** Those that this world shows in its menus. The others' documents and cards keep working. */
export const ruleSetsInUse = (): RuleSet[] => ruleSets.filter((ruleSet) => inUse.get(ruleSet)?.());

export const ruleSetOf = ({ type }: { type: string }): RuleSet | undefined =>
  ruleSets.find(({ actors, items }) => type in actors || type in items);
