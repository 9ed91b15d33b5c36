import type { D6Roll } from "../platform/dice";
import { flag } from "../platform/fields";
import { type Setting, setting } from "../platform/settings";
import type { Card } from "./card/card";
import type { CardType } from "./card/kind";
import type { PostOptions } from "./card/post";
import type { Command } from "./habits/split-command";
import type { ActorKind } from "./sheet/actor-sheet";
import type { ItemKind } from "./sheet/item";

export type { Command };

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
  /** Buttons on an Item's sheet, each labelled `TERCET.<id>.item.<name>`. */
  itemButtons?(item: Item): Record<string, () => unknown>;
  /** A combatant's line in the tracker, from the cards it rolled this round. Higher ranks go first. */
  turn?(actor: Actor, cards: Card[]): { rank: number; note: string } | undefined;
}

export const ruleSets: RuleSet[] = [];

/** Whether this world uses each rule set, by its id. */
export const inUse = new Map<string, Setting<boolean>>();

export function addRuleSet(ruleSet: RuleSet): void {
  ruleSets.push(ruleSet);
  inUse.set(
    ruleSet.id,
    setting(`${ruleSet.id}InUse`, () => flag(true), { listed: true }),
  );
}

/** Those that this world shows in its menus. The others' documents and cards keep working. */
export const ruleSetsInUse = (): RuleSet[] => ruleSets.filter(({ id }) => inUse.get(id)?.get());

export const ruleSetOf = ({ type }: { type: string }): RuleSet | undefined =>
  ruleSets.find(({ actors, items }) => type in actors || type in items);

export const ruleSetNamed = (id = ""): RuleSet | undefined => ruleSets.find((ruleSet) => ruleSet.id === id);
