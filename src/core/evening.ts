/** Ends an evening: goals, rests and awards, and then one card. Each step can be taken again, and gives nothing twice. */

import { actorAt } from "../foundry/documents";
import { text } from "../foundry/fields";
import { setting } from "../foundry/settings";
import { t } from "../foundry/text";
import { refTo, slug } from "./actor-ref";
import { partyMembers } from "./actors";
import type { Answers } from "./applications/question-dialog";
import { type Begun, restAll, restsSoFar } from "./applications/rest-dialog";
import { EveningCard } from "./chat/evening-card";
import { postCard } from "./chat/post";
import { BaseActorModel, isCharacterOf } from "./data/actor";
import { receiptUpdate } from "./ledger/updates";
import { type RuleSet, ruleSetsInUse } from "./rule-sets";

export interface EveningPlan {
  /** The id of its card. */
  id: string;
  /** By each goal's key. */
  goals: Record<string, boolean>;
  /** By the slug of each character's UUID. */
  awards: Record<string, number>;
  /** By rule set: whether its characters rest, and how. */
  rests: Record<string, Answers & { taken: boolean }>;
  words: string;
  /** How things stood before the first try: the rests taken, and each character's scores by label. */
  before?: { rests: Record<string, Begun["before"]>; scores: Record<string, Record<string, string>> };
}

/** The plan of an evening whose end was cut off, as JSON. It stays in the browser, and so outlasts a reload. */
const begunEvening = setting("begunEvening", () => text(), "client");

export function cutOffPlan(): EveningPlan | undefined {
  const { world, plan } = JSON.parse(begunEvening.get() || "{}");
  return world === game.world.id && !game.messages.has(plan.id) ? plan : undefined;
}

/** Each game in use that has characters, with those. */
export function parties(): { ruleSet: RuleSet; party: Actor[] }[] {
  const members = partyMembers((actor) => !!BaseActorModel.of(actor)?.metadata.isCharacter);
  return ruleSetsInUse()
    .map((ruleSet) => ({ ruleSet, party: members.filter(isCharacterOf(ruleSet.id)) }))
    .filter(({ party }) => party.length);
}

function scoresOf(actor: Actor | undefined): Record<string, string> {
  return Object.fromEntries(
    BaseActorModel.of(actor)
      ?.glance()
      .map(({ label, value }) => [label, String(value)]) ?? [],
  );
}

function changesSince(uuid: string, before: Record<string, string>) {
  const actor = actorAt(uuid);
  const changed = Object.entries(scoresOf(actor)).filter(([label, now]) => label in before && before[label] !== now);
  return {
    actor: actor ? refTo(actor) : null,
    scores: changed.map(([label, to]) => ({ label, from: before[label] ?? "", to })),
  };
}

function asThingsStand(): NonNullable<EveningPlan["before"]> {
  const all = parties();
  const rests = all.map(({ ruleSet, party }) => [ruleSet.id, restsSoFar(ruleSet.evening.rest(party).actors())]);
  const scores = all.flatMap(({ party }) => party.map((actor) => [actor.uuid, scoresOf(actor)]));
  return { rests: Object.fromEntries(rests), scores: Object.fromEntries(scores) };
}

async function award({ id, awards }: EveningPlan, { evening }: RuleSet, actor: Actor): Promise<void> {
  const system = BaseActorModel.of(actor);
  const amount = awards[slug(actor.uuid)];
  const entry = amount ? { label: t("evening.title"), changes: { [evening.currency]: amount } } : undefined;
  await system?.save(receiptUpdate(system, { [`award${id}`]: entry }));
}

export async function endEvening(plan: EveningPlan): Promise<void> {
  const before = (plan.before ??= asThingsStand());
  await begunEvening.set(JSON.stringify({ world: game.world.id, plan }));
  const goals: string[] = [];
  const rests: string[] = [];
  for (const { ruleSet, party } of parties()) {
    for (const goal of ruleSet.evening.goals?.(party).filter(({ key }) => plan.goals[key]) ?? []) {
      await goal.meet();
      goals.push(goal.name);
    }
    // The rest comes before the awards, since it would fold their receipts away and let a second try pay them again.
    const answers = plan.rests[ruleSet.id];
    if (answers?.taken) {
      const rest = ruleSet.evening.rest(party);
      await restAll(rest, { answers, before: before.rests[ruleSet.id] ?? {} });
      rests.push(rest.done);
    }
    for (const actor of party) await award(plan, ruleSet, actor);
  }
  const changes = Object.entries(before.scores).map(([uuid, scores]) => changesSince(uuid, scores));
  const facts = {
    goals,
    rests: [...new Set(rests)],
    changes: changes.filter(({ scores }) => scores.length),
    words: plan.words,
  };
  await postCard(EveningCard, facts, { id: plan.id, mode: "public" });
  await begunEvening.set("");
}
