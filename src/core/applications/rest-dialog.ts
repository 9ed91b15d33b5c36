/** A rest or a new episode writes each character by itself, and may be cut off between two. No one gets it twice. */
import { actorAt } from "../../foundry/documents";
import { map, text } from "../../foundry/fields";
import { setting } from "../../foundry/settings";
import { notify, t } from "../../foundry/text";
import { namesOf } from "../actor-ref";
import { BaseActorModel } from "../data/actor";
import { type Answers, ask, type Question } from "./question-dialog";

export interface Rest extends Omit<Question, "submit"> {
  actors(): Actor[];
  /** Writes one character's `restUpdate`. */
  restOne(actor: Actor, answers: Answers): Promise<void> | undefined;
  /** What the user is told at the end. */
  done: string;
}

export interface Begun {
  answers: Answers;
  /** How many rests each character had taken before this one, by UUID. */
  before: Record<string, number>;
}

/** By the dialog's id, as JSON. It stays in the browser, and so outlasts a reload. */
const begunRests = setting("begunRests", () => map(text()), "client");

const remember = (id: string, begun: Begun | null) =>
  begunRests.set({ ...begunRests.get(), [id]: JSON.stringify(begun) });

const restsOf = (actor: Actor) => BaseActorModel.of(actor)?.restsTaken ?? 0;

/** How many rests each has taken so far, by UUID. */
export const restsSoFar = (actors: Actor[]): Begun["before"] =>
  Object.fromEntries(actors.map((actor) => [actor.uuid, restsOf(actor)]));

function stillToRest({ before }: Begun): Actor[] {
  const actors = Object.keys(before).map(actorAt);
  return actors.filter((actor) => !!actor).filter((actor) => actor.isOwner && restsOf(actor) === before[actor.uuid]);
}

/** Rests those whom an earlier try has not reached. */
export async function restAll(rest: Rest, begun: Begun): Promise<void> {
  await Promise.all(stillToRest(begun).map((actor) => rest.restOne(actor, begun.answers)));
}

async function carryOut(rest: Rest, begun: Begun): Promise<void> {
  await remember(rest.id, begun);
  await restAll(rest, begun);
  await remember(rest.id, null);
  notify(rest.done);
}

/** One that reached some of these characters, and not the others. */
function halfDone(rest: Rest): Begun | undefined {
  const begun: Begun | null = JSON.parse(begunRests.get()[rest.id] ?? "null");
  if (!begun) return undefined;
  const left = stillToRest(begun);
  const isHalfDone = left.length < Object.keys(begun.before).length;
  return isHalfDone && rest.actors().some((actor) => left.includes(actor)) ? begun : undefined;
}

function askToFinish(rest: Rest, begun: Begun): Promise<void> {
  return ask({
    ...rest,
    intro: t("rest.cut", { names: namesOf(stillToRest(begun)) }),
    fields: [{ name: "drop", label: t("rest.drop"), value: false }],
    verb: t("purchase.finish"),
    submit: ({ drop }) => (drop ? remember(rest.id, null) : carryOut(rest, begun)),
  });
}

export function askForRest(rest: Rest): Promise<void> {
  const cutOff = halfDone(rest);
  if (cutOff) return askToFinish(rest, cutOff);
  let before: Begun["before"] | undefined;
  return ask({
    ...rest,
    submit(answers) {
      before ??= restsSoFar(rest.actors());
      return carryOut(rest, { answers, before });
    },
  });
}
