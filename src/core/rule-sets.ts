/** What a rule set tells the core. The core and the cards reach a rule set's dialogs only through this. */
import { flag } from "../foundry/fields";
import { type ChoiceSetting, listedSetting, type Setting } from "../foundry/settings";
import type { Option, TextKey } from "../foundry/text";
import type { Tally } from "../rules/tally";
import type { Rest } from "./applications/rest-dialog";
import type { Recipe } from "./characters/recipe";
import type { CardClass, PostOptions } from "./chat/post";
import type { Command } from "./chat/split-command";
import type { TrackerEntry } from "./combat/turn-order";
import { type ActorMetadata, BaseActorModel } from "./data/actor";
import type { BaseCardModel } from "./data/card";
import type { CardLooseEnd, LooseEnd } from "./data/card-parts";
import type { ItemRuleChoices } from "./data/item-rule";
import type { ListSetting } from "./data/list-setting";
import type { BaseOfferModel, HelpRules } from "./data/offer";
import type { BaseProposalModel } from "./data/proposal";
import type { BaseRequestModel } from "./data/request-card";
import type { D6Roll } from "./dice/d6-roll";
import type { ExtraTable } from "./import/columns";
import type { CounterName, RuleSetId } from "./names";

/** What opens a roll dialog. With nothing, it is a roll with no sheet behind it. */
export interface RollOpening {
  actor?: Actor;
  /** What was clicked: a rating's key, or an Item's id. */
  key?: string;
  /** The request, challenge or attack to answer. */
  answering?: BaseCardModel;
  /** The card to try again, and which part of it, if it has several. */
  retrying?: { card: BaseCardModel; part: string };
  /** Opens an attack as it was last made: the one under this `key` of `attackOptions`, or else the last of all. */
  attack?: { key?: string; rival?: string };
  /** Whether it is a click on a sheet, which that actor's open dialog takes if there is one. */
  joinsOpenDialog?: boolean;
  /** With Shift held, what the dialog would show is rolled at once. */
  event?: MouseEvent;
  /** Rolls at once from the defaults, and from none of the choices that the last roll left. */
  atOnce?: boolean;
  /** Whether the system is to make the card's choices too. */
  byItself?: boolean;
}

/** What opens the GM's request dialog. */
export interface RequestOpening {
  /** Those who start out ticked. */
  targets?: Actor[];
  /** The player's card to set the stakes of. */
  proposal?: BaseProposalModel;
  /** Something that is still open, to start out among the consequences. */
  looseEnd?: LooseEnd;
  /** The request to change, in place of posting one. */
  changing?: BaseRequestModel;
}

/** What a rule set with attacks gives the tracker and the foes panel. */
export interface FightRules {
  /** From the cards that the actor rolled this round. */
  trackerEntry(actor: Actor, cards: BaseCardModel[]): TrackerEntry | undefined;
  /** The weapons at hand, by their Items' ids, the best first. */
  weaponsOf(actor: Actor): Option<string>[];
  /** What the foes panel shows. */
  foeStats(actor: Actor): { label: string; value: string | number }[];
  /** Reads these actors as they are now, and gives a function that plays their fight so many times. */
  rehearsal(heroes: Actor[], foes: Actor[]): (fights: number) => Tally;
  /** Answers an attack in the usual way, with no dialog. A defender who cannot roll takes it. */
  defend(actor: Actor, attack: BaseCardModel, options: { byItself: boolean }): Promise<unknown>;
}

/** What a rule set gives the window that ends an evening. */
export interface EveningRules {
  /** What an award is paid in. */
  currency: CounterName;
  currencyName(): string;
  /** The rest or the new episode that follows. */
  rest(party: Actor[]): Rest;
  /** The party's goals, met or not. Meeting one twice gives nothing more. */
  goals?(party: Actor[]): { key: string; name: string; label: string; isMet: boolean; meet(): Promise<void> }[];
}

type Class<Instance = object> = new (...args: never[]) => Instance;

/** Its text is under `TERCET.<id>`, and its CSS class is its id. */
export interface RuleSet {
  id: RuleSetId;
  Roll: typeof D6Roll;
  /** Data models, by document name and type. */
  models: {
    Actor: Record<string, Class & { metadata: ActorMetadata }>;
    Item: Record<string, Class>;
    ChatMessage: Record<string, Class>;
  };
  /** Sheets, by Actor or Item type. An Item with none gets `BaseItemSheet`. */
  sheets: Record<string, Class>;
  RollDialog: new (opening: RollOpening) => { open(): Promise<unknown> };
  RequestDialog: new (opening: RequestOpening) => { open(): Promise<unknown> };
  /** The cards of a conversation, which the core posts. */
  Proposal: CardClass<BaseProposalModel>;
  Request: CardClass<BaseRequestModel>;
  Offer: CardClass<BaseOfferModel> & { HELP: HelpRules };
  itemRules: ItemRuleChoices;
  recipe: Recipe;
  /** What a pasted table of extras may hold. */
  extras?: ExtraTable;
  evening: EveningRules;
  /** What is still open on a sheet, such as a Harm. Each goes by the key of its receipt, or by its Item's id. */
  looseEndsOf(actor: Actor): CardLooseEnd[];
  /** Becomes `game.system.api[id]`. */
  api: object;
  /** Runs a chat command or a journal link: a roll if it has a pool, else the GM's request to anyone. */
  command(command: Command, options: PostOptions): Promise<unknown>;
  /** Buttons in the GM's Party window. */
  partyButtons: { label: TextKey; onClick(): unknown }[];
  /** Settings that a new world's GM is asked about. */
  firstRunSettings?: ChoiceSetting[];
  /** Lists that the GM can edit, each behind a button in the settings window. */
  lists?: ListSetting[];
  fight?: FightRules;
  /** What a character has earned and has yet to claim on its sheet. It shows in the Waiting list. */
  owedTo?(actor: Actor): { key: string; label: string }[];
  /** Called at `init`, for hooks of its own. */
  init?(): void;
}

export const ruleSets: RuleSet[] = [];

/** Whether this world uses each rule set. */
export const inUse = new Map<RuleSetId, Setting<boolean>>();

export function addRuleSet(ruleSet: RuleSet): void {
  ruleSets.push(ruleSet);
  const used = listedSetting(`${ruleSet.id}InUse`, () => flag(true));
  inUse.set(ruleSet.id, used);
}

/** Those that this world shows in its menus. The others' documents and cards keep working. */
export const ruleSetsInUse = (): RuleSet[] => ruleSets.filter(({ id }) => inUse.get(id)?.get());

export function ruleSetNamed(id: string | undefined): RuleSet {
  const found = ruleSets.find((ruleSet) => ruleSet.id === id);
  if (!found) throw new Error(`There is no rule set ${id}`);
  return found;
}

export const ruleSetOf = (actor: Actor): RuleSet | undefined =>
  actor.system instanceof BaseActorModel ? ruleSetNamed(actor.system.metadata.ruleSet) : undefined;

export function openRollDialog(id: string | undefined, opening: RollOpening = {}): Promise<unknown> {
  const { RollDialog } = ruleSetNamed(id);
  return new RollDialog(opening).open();
}

export function openRequestDialog(id: string | undefined, opening: RequestOpening): Promise<unknown> {
  const { RequestDialog } = ruleSetNamed(id);
  return new RequestDialog(opening).open();
}
