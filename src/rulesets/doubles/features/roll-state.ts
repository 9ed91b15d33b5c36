/** What opens the roll dialog, and what it has been told. */
import type { ActorRef } from "../../../core/actor-ref";
import { rivalFor } from "../../../core/actors";
import type { Boost } from "../../../core/data/boost";
import { combatRound } from "../../../core/rounds";
import type { RollOpening } from "../../../core/rule-sets";
import { type Call, USUAL_DIFFICULTY } from "../config";
import type { DoublesCharacterModel } from "../data/actor/character";
import type { PropModel } from "../data/item/prop";
import { type Named, nothingNamed } from "../data/message/named";
import type { DoublesRequestModel } from "../data/message/request";
import type { DoublesRollModel } from "../data/message/roll";
import type { Aim, Ware } from "../data/message/roll-facts";

/** A prop that is on offer, or something else by name. */
export type Wanted = { prop: PropModel } | Pick<Ware, "name" | "difficulty">;

export interface DoublesOpening extends RollOpening {
  /** What the roll is to buy. */
  wanted?: Wanted;
  preset?: Partial<DialogState>;
}

/** Who rolls, and in answer to what or for what. Any of these may be missing. */
export interface Occasion {
  character?: DoublesCharacterModel;
  request?: DoublesRequestModel;
  challenge?: DoublesRollModel;
  ware?: Ware;
  boosts?: Boost[];
}

/** The tools that are not props. */
export const PLAIN_TOOLS = ["none", "helps", "missing"] as const;

/** The value of `held` for "defend only", whatever the pool comes to. */
export const HOLD_ALL = -1;

export interface DialogState {
  label: string;
  aim: Aim;
  /** The key of a score, or the id of a Power. With no sheet, `pool` is typed instead. */
  score: string;
  pool: number;
  difficulty: number;
  rival: string;
  rivalName: string;
  /** Blank follows the score. */
  resilience: string;
  /** Null follows the tool. */
  weapon: number | null;
  called: Call;
  wound: string;
  /** The id of the prop of the rival's that a called shot is to knock away. */
  knockAway: string;
  /** +1 for a trait that helps and -1 for one that hinders, by its key in `traitsAtHand`. */
  traits: Record<string, number>;
  named: Named;
  /** A prop's UUID, or one of `PLAIN_TOOLS`. */
  tool: string;
  /** Dice to draw, by the id of each Power. */
  draws: Record<string, number>;
  bonus: number;
  /** Whether it is the roller's action in a conflict. An attack always is. */
  acting: boolean;
  /** Null follows the usual split. */
  held: number | null;
  /** For the odds alone: the rival's dice, and those of an attack to be stopped. */
  against: number;
  incoming: number;
}

/** Whether the roller chooses what kind of roll it is. */
export const choosesAim = ({ request, challenge, ware }: Occasion): boolean => !request && !challenge && !ware;

function startingAim({ challenge }: Occasion): Aim {
  if (!challenge) return "difficulty";
  return challenge.aim === "attack" ? "defence" : "contest";
}

export const defaultState = (occasion: Occasion): DialogState => ({
  label: (occasion.request ?? occasion.challenge)?.label ?? "",
  aim: startingAim(occasion),
  score: "physique",
  pool: 4,
  difficulty: USUAL_DIFFICULTY,
  rival: "",
  rivalName: "",
  resilience: "",
  weapon: null,
  called: "none",
  wound: "",
  knockAway: "",
  traits: {},
  named: nothingNamed(),
  tool: "none",
  draws: {},
  bonus: 0,
  acting:
    !!combatRound(occasion.character?.parent) &&
    choosesAim(occasion) &&
    occasion.character?.diceInRound().acted === false,
  held: null,
  against: 3,
  incoming: 4,
});

/** A character who has acted defends with their held dice, and forms no new pool (D10). */
export const usesHeldDice = ({ aim }: DialogState, { character }: Occasion): boolean =>
  aim === "defence" && !!character?.diceInRound().acted;

export const isInConflict = ({ aim, acting }: DialogState): boolean => acting || aim === "attack" || aim === "defence";

/** Whom a new contest or attack challenges. */
export function targetOf({ aim, rival, rivalName }: DialogState, { challenge }: Occasion): ActorRef | null {
  return challenge || aim === "difficulty" ? null : rivalFor(rival, rivalName);
}
