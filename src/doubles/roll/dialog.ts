import { cardAt } from "../../kit/card/card";
import { safely } from "../../kit/card/element";
import { asking } from "../../kit/card/post";
import { openRollDialog } from "../../kit/ui/roll-dialog";
import { rivals } from "../../kit/who";
import { Refusal, t } from "../../platform/text";
import { LIMITS } from "../../rules";
import { characterOf, isCharacter } from "../character";
import { namingView } from "../named";
import { requestCard } from "../request/card";
import { difficultyOf } from "../request/facts";
import { defendedBy, optionsOf, RESILIENCES } from "../scores";
import { rollCard } from "./card";
import { CALLS, poolOf } from "./facts";
import { oddsView } from "./odds";
import { factsFor, isFree, newPlan, type Occasion, type Plan, targetOf, TOOLS, traitsAtHand, usesHeld } from "./plan";
import { beyond, working } from "./working";

/** D1, D3, D16: what the sheet brings to the roll. */
function sheetView(plan: Plan, { character }: Occasion) {
  const props = (character?.tools ?? []).map(({ name, detail, loan, parent }) => {
    const notes = [detail, loan && t("doubles.lentBy", { name: loan.from })].filter(Boolean).join(", ");
    return { value: parent.uuid, label: notes ? `${name} (${notes})` : name };
  });
  return {
    ratings: character?.ratings.map(({ value, label, dice }) => ({ value, label: `${label} ${dice}` })),
    tools: [...optionsOf("tool", TOOLS), ...props],
    pools: character?.powers("pool").map(({ id, name }) => {
      const left = character.counter(id).value;
      return { id, left, label: t("doubles.draw", { name, n: left }), value: plan.draws[id] ?? 0 };
    }),
  };
}

function view(plan: Plan, occasion: Occasion, unseen: boolean) {
  const { character, request, challenge, ware } = occasion;
  const { options } = rivals(character?.parent, isCharacter);
  // A remembered Power or rival may have gone since.
  if (!character?.ratings.some(({ value }) => value === plan.score)) plan.score = "physique";
  if (!options.some(({ value }) => value === plan.rival)) plan.rival = "";
  const planned = safely(() => factsFor(plan, occasion), undefined);
  const round = character?.round();
  const shared = {
    ...sheetView(plan, occasion),
    forming: !usesHeld(plan, occasion),
    aims: isFree(occasion) && optionsOf("aim", ["difficulty", "contest", "attack"]),
    fixed: !unseen && (request ? difficultyOf(request.facts) : ware?.difficulty),
    challenge: challenge?.summary,
    again: ware?.again,
    rivals: options,
    resiliences: optionsOf("strikes", RESILIENCES),
    calls: optionsOf("called", CALLS),
    traits: traitsAtHand(plan, occasion),
    naming: namingView(plan.named, request?.facts.named),
    mayAct: !!character && (plan.aim === "difficulty" || plan.aim === "contest"),
    defends: plan.aim === "defence",
  };
  if (!planned) return { ...shared, refusal: t("doubles.why.pool", { limit: LIMITS.dice }) };
  const { facts, pool } = planned;
  const needsRival = !challenge && (facts.aim === "contest" || facts.aim === "attack");
  const exhausted = shared.defends && pool < 1 && (round?.acted || round?.spent);
  return {
    ...shared,
    ...oddsView(plan, occasion, planned, unseen),
    facts,
    actsAgain: facts.turn && round?.acted && !shared.defends,
    dice: poolOf(facts).dice,
    beyond: beyond(facts),
    working: working(facts),
    refusal:
      needsRival && !targetOf(plan, occasion) ? t("doubles.why.noRival") : !!exhausted && t("doubles.why.noDice"),
  };
}

interface Opening extends Omit<Occasion, "character"> {
  actor?: Actor;
  /** A score's key, or the id of an Item to start with. */
  key?: string;
  preset?: Partial<Plan>;
  event?: MouseEvent;
}

/** What a click on a score, a Power, a trait or a prop puts into the dialog. */
function startingWith(key: string, { character }: Occasion): Partial<Plan> {
  const isIt = ({ id }: { id: string }) => id === key;
  if (character?.ratings.some(({ value }) => value === key)) return { score: key };
  if (character?.traits.some(isIt)) return { traits: { [key]: 1 } };
  if (character?.powers().some(isIt)) return { draws: { [key]: 1 } };
  return { tool: character?.tools.find(isIt)?.parent.uuid ?? "none" };
}

export function openDialog({ actor, key, preset, event, request, challenge, ware }: Opening): Promise<unknown> {
  // The sheet and the card can both change while the dialog is open.
  const now = (): Occasion => ({
    ware,
    character: characterOf(actor),
    request: request && (requestCard.of(cardAt(request.id)) ?? request),
    challenge: challenge && (rollCard.of(cardAt(challenge.id)) ?? challenge),
  });
  const occasion = now();
  const plan = newPlan(occasion);
  if (usesHeld(plan, occasion) && !occasion.character?.round().held) throw new Refusal("doubles.why.noDice");
  const { targeted } = rivals(actor, isCharacter);
  const start = challenge && plan.aim === "defence" ? defendedBy(challenge.facts.strike.resilience) : key;
  return openRollDialog({
    ruleSet: "doubles",
    template: "doubles/dialog",
    width: 600,
    verb: t(plan.aim === "defence" ? "doubles.defend" : "roll.verb"),
    actor,
    answering: request ?? challenge,
    event,
    state: plan,
    remember: ["score", "pool", "difficulty", "rival", "rivalName", "against", "incoming"],
    preset: { ...startingWith(start ?? "", occasion), ...(targeted && { rival: targeted }), ...preset },
    view: (_, unseen) => view(plan, now(), unseen),
    roll(_, posting): unknown {
      const { facts } = factsFor(plan, now());
      const target = facts.aim !== "guard" && targetOf(plan, occasion);
      return rollCard.post({ ...facts, asks: target ? asking([target], posting.mode) : null }, posting);
    },
  });
}
