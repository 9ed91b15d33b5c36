import type { Effect } from "../../kit/ledger/effects";
import { t } from "../../platform/text";
import { characterOf } from "../character";
import { committed } from "./facts";
import type { RollCard } from "./result";

type Draft = Omit<Effect, "on">;

/** On such a card the kit writes only costs by itself. */
const isUnseen = ({ visible, message }: RollCard): boolean => !visible || message.blind;

/** D11: why `n` dice that this card gave cannot be taken back. They are all alike, so it is when too few are left. */
export function whyUsed({ facts: { turn }, actor }: RollCard, n = 1): string | undefined {
  const round = turn && characterOf(actor)?.round(turn.round);
  return round?.acted && round.balance < n ? t("doubles.why.dieUsed") : undefined;
}

/** D10, D11: the marks that make up a round's held dice. */
function heldDice(card: RollCard): Draft[] {
  const { facts, result } = card;
  const { turn, held } = facts;
  if (!turn) return [];
  const marked = (key: string, name: string, value: number, n: number): Draft => ({
    key,
    label: t(`doubles.effect.${name}`, { n }),
    mark: { kind: "held", name, tag: turn.round, value },
    final: name === "defence" || !n ? undefined : whyUsed(card, n),
    // Held dice tell nothing of the result, so they are written even where it is hidden.
    auto: true,
    cost: card.veiled || isUnseen(card),
  });
  const defended = committed(facts);
  return [
    facts.aim === "defence"
      ? marked("held", "defence", -defended, defended)
      : marked("held", "action", held - turn.balance, held),
    ...result.spends.flatMap((use, nudge) => (use === "die" ? marked(`nudge${nudge}`, "returned", 1, 1) : [])),
  ];
}

/** D16 */
const drawn = ({ facts }: RollCard): Draft[] =>
  facts.modifiers
    .filter(({ power }) => power)
    .map(({ name, dice, power }) => ({
      key: `power${power}`,
      label: t("doubles.effect.drawn", { n: dice, name }),
      changes: { [power]: -dice },
      cost: true,
    }));

/** D12, D14 */
function blow({ result: { challenge, fate } }: RollCard): Draft[] {
  if (!challenge || fate?.verdict !== "hit") return [];
  const { resilience, called, wound } = challenge.facts.strike;
  const label = t("doubles.effect.damage", { n: fate.amount, name: t(`doubles.score.${resilience}`) });
  const effects: Draft[] = fate.amount ? [{ key: "damage", label, changes: { [resilience]: -fate.amount } }] : [];
  if (called !== "none" && wound) {
    const item = { name: wound, type: "doublesTrait", system: { wound: true } };
    effects.push({ key: "wound", label: t("doubles.effect.wound", { name: wound }), item });
  }
  return effects;
}

/** D18 */
function purchase(card: RollCard): Draft[] {
  if (!card.facts.ware) return [];
  const { uuid, name, img, ...system } = card.facts.ware;
  const mark = { kind: "tried", name, tag: "", value: 0 };
  const tried = { key: "tried", label: t("doubles.effect.tried"), mark, auto: true, cost: isUnseen(card) };
  const item = { name, type: "doublesProp", system, ...(img && { img }) };
  const bought = { key: "ware", label: t("doubles.effect.ware", { name }), item, original: uuid };
  return card.result.fate?.verdict === "success" ? [tried, bought] : [tried];
}

/** Every effect is on the roller: damage is listed on the defender's own card. */
export function effects(card: RollCard): Effect[] {
  const on = card.facts.actor;
  return on ? [drawn, heldDice, blow, purchase].flatMap((part) => part(card)).map((draft) => ({ ...draft, on })) : [];
}
