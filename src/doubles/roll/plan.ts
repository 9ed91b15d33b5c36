/** What the roll dialog holds, and the facts that follow from it. */
import { activeChanges } from "../../kit/active-effects";
import type { Card } from "../../kit/card/card";
import { combatRound, currentRound } from "../../kit/table/rounds";
import { rivalFor } from "../../kit/who";
import { t } from "../../platform/text";
import { doubles, LIMITS } from "../../rules";
import { clamp } from "../../rules/numbers";
import { characterOf, type DoublesCharacter, isOpen } from "../character";
import { joined } from "../named";
import type { Terms } from "../request/facts";
import { RESILIENCES, struckBy, USUAL_DIFFICULTY } from "../scores";
import { beyondLimits, nudgeList } from "../settings";
import { type Makings, poolOf, type RollFacts } from "./facts";
import type { RollCard } from "./result";

/** What a roll is made in answer to, or for. */
export interface Occasion {
  character?: DoublesCharacter;
  request?: Card<Terms>;
  challenge?: RollCard;
  ware?: RollFacts["ware"];
}

export interface Plan {
  label: string;
  aim: RollFacts["aim"];
  /** The key of a score or the id of a Power; or, with no sheet, a typed `pool`. */
  score: string;
  pool: number;
  difficulty: number;
  rival: string;
  rivalName: string;
  /** Blank and null follow the score and the tool. */
  resilience: string;
  weapon: number | null;
  called: RollFacts["strike"]["called"];
  wound: string;
  /** +1 for a trait that helps and -1 for one that hinders, by its key in `traitsAtHand`. */
  traits: Record<string, number>;
  named: RollFacts["named"];
  /** A prop's UUID, or one of `TOOLS`. */
  tool: string;
  draws: Record<string, number>;
  bonus: number;
  /** Whether it is the roller's action in a conflict. An attack always is. */
  acting: boolean;
  held: number;
  /** For the odds alone: the rival's dice, and those of an attack to be stopped. */
  against: number;
  incoming: number;
}

export const TOOLS = ["none", "helps", "missing"] as const;

/** The value of `held` for "defend only", whatever the pool comes to. */
export const HOLD_ALL = -1;

/** Whether the roller chooses what kind of roll it is. */
export const isFree = ({ request, challenge, ware }: Occasion): boolean => !request && !challenge && !ware;

export const newPlan = (occasion: Occasion): Plan => ({
  label: (occasion.request ?? occasion.challenge)?.facts.label ?? "",
  aim: !occasion.challenge ? "difficulty" : occasion.challenge.facts.aim === "attack" ? "defence" : "contest",
  score: "physique",
  pool: 4,
  difficulty: USUAL_DIFFICULTY,
  rival: "",
  rivalName: "",
  resilience: "",
  weapon: null,
  called: "none",
  wound: "",
  traits: {},
  named: joined(),
  tool: "none",
  draws: {},
  bonus: 0,
  acting: !!combatRound() && isFree(occasion) && occasion.character?.round().acted === false,
  held: 0,
  against: 3,
  incoming: 4,
});

/** The GM answers for a rival with no sheet in that rival's name. */
export const speakingFor = (actor: Actor | undefined, challenge?: RollCard) =>
  !actor && challenge ? { actor: challenge.facts.asks?.targets[0] ?? null } : {};

/** The world's settings, as a card keeps them. */
export const tableRules = () => ({
  beyondLimits: beyondLimits.get(),
  uses: nudgeList.entries().map(({ label }) => label),
});

export const targetOf = (plan: Plan, { challenge }: Occasion) =>
  challenge || plan.aim === "difficulty" ? null : rivalFor(plan.rival, plan.rivalName);

/** D2: the roller's traits, then the rival's if this user may see them. */
export function traitsAtHand(plan: Plan, occasion: Occasion) {
  const other = occasion.challenge?.facts.actor ?? targetOf(plan, occasion);
  const rival = characterOf(other?.uuid);
  const listed = (owner: DoublesCharacter | undefined, theirs: boolean) =>
    (owner?.traits ?? []).map(({ id, name, wound }) => {
      const key = theirs ? `rival${id}` : id;
      return { key, name, theirs, dice: plan.traits[key] ?? (wound && !theirs ? -1 : 0) };
    });
  return [...listed(occasion.character, false), ...listed(rival && isOpen(rival) ? rival : undefined, true)];
}

const cut = (name: string) => name.slice(0, LIMITS.name);

/** D10: a character who has acted defends with their held dice, and forms no new pool. */
export const usesHeld = ({ aim }: Plan, { character }: Occasion): boolean =>
  aim === "defence" && !!character?.round().acted;

const inConflict = ({ aim, acting }: Plan) => acting || aim === "attack" || aim === "defence";

/** D1-D4, D16: the whole pool, before any of it is held. */
function formed(plan: Plan, occasion: Occasion): Pick<Makings, "score" | "named" | "tool" | "modifiers"> {
  const { character, request } = occasion;
  const round = character?.round();
  if (usesHeld(plan, occasion)) {
    const score = { name: t("doubles.heldDice"), dice: round?.held ?? 0 };
    return { score, named: joined(), tool: { name: "", state: "none" }, modifiers: [] };
  }
  const rating = character?.ratings.find(({ value }) => value === plan.score);
  const [effect] = character ? activeChanges(character.parent, `scores.${plan.score}`) : [];
  const traits = (dice: number) =>
    traitsAtHand(plan, occasion).flatMap((trait) => (trait.dice === dice ? cut(trait.name) : []));
  const prop = toolOf(plan, character);
  const modifier = (name: string, dice = 0, power = "") => (dice ? [{ name: cut(name), dice, power }] : []);
  return {
    score: { name: cut(rating?.label ?? ""), dice: (rating?.dice ?? plan.pool) - (effect?.by ?? 0) },
    named: joined({ ...joined(), helping: traits(1), hindering: traits(-1) }, request?.facts.named, plan.named),
    tool: prop
      ? { name: cut(prop.name), state: prop.damaged ? "damaged" : "helps" }
      : { name: "", state: TOOLS.find((state) => state === plan.tool) ?? "none" },
    modifiers: [
      ...modifier(effect?.name ?? "", effect?.by),
      ...(character?.powers("pool") ?? []).flatMap(({ id, name }) =>
        modifier(name, Math.min(plan.draws[id] ?? 0, character?.counter(id).value ?? 0), id),
      ),
      ...modifier(t("doubles.otherDice"), plan.bonus),
      ...modifier(t("doubles.working.spent"), round && inConflict(plan) ? -round.spent : 0),
    ],
  };
}

const toolOf = (plan: Plan, character: DoublesCharacter | undefined) =>
  character?.tools.find(({ parent }) => parent.uuid === plan.tool);

/** Gives the card's facts, and the size of the pool before the split. Throws if that is past the limit. */
export function factsFor(plan: Plan, occasion: Occasion) {
  const { character, request, challenge, ware = null } = occasion;
  const whole = { ...formed(plan, occasion), ...tableRules(), aim: plan.aim, added: {}, correction: {}, ruling: {} };
  const { pool } = poolOf({ ...whole, held: 0 });
  const turn = character && inConflict(plan) ? { round: currentRound(), balance: character.round().balance } : null;
  const defends = plan.aim === "defence";
  const guards = !!turn && plan.held === HOLD_ALL && isFree(occasion);
  const most = Math.max(0, pool - (guards ? 0 : defends ? 1 : doubles.FEWEST_DICE));
  const attacks = plan.aim === "attack" && !guards;
  const facts = {
    ...whole,
    ...speakingFor(character?.parent, challenge),
    label: plan.label,
    aim: guards ? "guard" : plan.aim,
    difficulty: request?.facts.difficulty ?? ware?.difficulty ?? plan.difficulty,
    held: guards ? most : turn ? clamp(plan.held, 0, most) : 0,
    turn,
    ware,
    strike: {
      resilience: RESILIENCES.find((each) => each === plan.resilience) ?? struckBy(plan.score),
      weapon: plan.weapon ?? toolOf(plan, character)?.weapon ?? 0,
      called: attacks ? plan.called : "none",
      wound: attacks && plan.called !== "none" ? plan.wound : "",
    },
  } satisfies Partial<RollFacts>;
  return { facts, pool };
}

export type Planned = ReturnType<typeof factsFor>;
