/** An attack or a contest in one sentence, which both of its cards give. */
import { counterChange } from "../../../../core/chat/exchange";
import type { Exchange } from "../../../../core/data/card-parts";
import { effectLines } from "../../../../core/ledger/effect-lines";
import { t } from "../../../../foundry/text";
import { scoreName } from "../../config";
import { blowEffects } from "./roll-effects";
import type { RollCard } from "./roll-resolution";
import { describeDamage, knownChallenge, type KnownVerdict, knownVerdict } from "./roll-verdict";

type Story = Pick<Exchange, "verb" | "details">;
type Blow = NonNullable<KnownVerdict["blow"]>;

/** What the damage did is told only while it stands applied as the card now reads. */
function damageDetails({ damage, resilience, defence }: Blow): unknown[] {
  const applied = effectLines(defence).find(({ key, state }) => key === "damage" && state === "applied");
  const change = applied && counterChange(defence, "damage", resilience, scoreName(resilience));
  const amount = change ? t("doubles.exchange.damage", { n: damage }) : describeDamage(damage, resilience);
  return [amount, change, applied?.receipt?.changes[0]?.after === 0 && t("doubles.exchange.defeated")];
}

function hitDetails(blow: Blow): unknown[] {
  const calledFor = blowEffects(blow.defence).filter(({ key }) => key !== "damage");
  return [...damageDetails(blow), ...calledFor.map(({ label }) => label)];
}

function attackStory(attack: RollCard, known: KnownVerdict | undefined): Story {
  if (!known) return { verb: "attacks", details: [describeCall(attack)] };
  const { verdict, blow } = known;
  if (blow && verdict === "hit") return { verb: "hits", details: hitDetails(blow) };
  const { isHarmless, called, reserved } = attack.resolution;
  if (!isHarmless && blow?.defence.aim === "defence") return { verb: "stopped" };
  return { verb: "misses", details: [called && !reserved && t("doubles.exchange.fallsShort")] };
}

/** "Called shot (Cut hand)". Blank for a plain attack. */
export function describeCall({ strike: { called, wound, prop } }: RollCard): string {
  if (called === "none") return "";
  const name = t(`doubles.called.${called}`);
  const aims = [wound, prop?.name].filter(Boolean).join(", ");
  return aims ? `${name} (${aims})` : name;
}

function contestStory(known: KnownVerdict | undefined): Story {
  if (!known) return { verb: "challenges" };
  if (known.verdict === "tie") return { verb: "ties" };
  return { verb: known.verdict === "win" ? "wins" : "loses" };
}

export function exchangeOf(card: RollCard): Exchange | undefined {
  const challenge = card.counts ? knownChallenge(card) : undefined;
  const to = challenge?.asks?.targets[0];
  if (!challenge || !to) return undefined;
  const known = knownVerdict(challenge);
  const story = challenge.aim === "attack" ? attackStory(challenge, known) : contestStory(known);
  return { from: challenge.actor, to, ...story };
}
