import { actorAt } from "../../foundry/documents";
import { type DataOf, flag, list, oneOf, type Schema, shape, text } from "../../foundry/fields";
import { notify, t } from "../../foundry/text";
import { VersionedModel } from "../../foundry/versioned-model";
import { type ActorRef, actorRefSchema, refTo } from "../actor-ref";
import { draftCard } from "../chat/post";
import { type RuleSet, ruleSets } from "../rule-sets";
import { asksOf } from "./card-facts";
import { BaseClockModel } from "./clock";
import { shortText } from "./fields";
import { ANSWER_MODES, BaseRequestModel } from "./request-card";

export const CHALLENGE_TYPE = "challenge";

const schema = () => ({
  ruleSet: shortText(),
  /** The request's `terms`, as JSON: each rule set has its own, and an edit replaces them whole. */
  terms: text(),
  /** None means anyone. */
  targets: list(shape(actorRefSchema())),
  mode: oneOf(ANSWER_MODES),
  hidden: flag(),
});

export type ChallengeData = DataOf<typeof schema>;

const isActorRef = (value: unknown): value is ActorRef =>
  Object.keys(actorRefSchema()).every((key) => key in Object(value));

/** Since it was saved, an actor may have been renamed or hidden. */
function asItIsNow(ref: ActorRef): ActorRef {
  const actor = actorAt(ref.uuid);
  return actor ? (BaseClockModel.of(actor)?.ref ?? refTo(actor)) : ref;
}

export interface ChallengeModel extends ChallengeData {}

/** A request that the GM has prepared. It is an Item, so that it can be dragged, linked, filed and packed. */
export class ChallengeModel extends VersionedModel<Item> {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  static of(document: unknown): ChallengeModel | undefined {
    const { system } = Object(document);
    return system instanceof ChallengeModel ? system : undefined;
  }

  get rules(): RuleSet | undefined {
    return ruleSets.find(({ id }) => id === this.ruleSet);
  }

  /** Its terms, and every actor that it names, wherever a rule set keeps them. Throws if they are not JSON. */
  #read(): { terms: object; named: ActorRef[] } {
    const named = [...this.targets];
    const terms = JSON.parse(this.terms, (_key, value: unknown) => {
      if (!isActorRef(value)) return value;
      named.push(value);
      return asItIsNow(value);
    });
    return { terms, named };
  }

  /** The request that it would post now, unsaved. Nothing, if a macro or an import has left it without a legal one. */
  get request(): BaseRequestModel | undefined {
    const { rules, targets, mode, hidden } = this;
    if (!rules) return undefined;
    try {
      const facts = { ...this.#read().terms, hidden, asks: asksOf(targets.map(asItIsNow), mode) };
      const draft = draftCard(rules.Request.metadata.type, facts);
      return draft instanceof BaseRequestModel && !draft.isBroken ? draft : undefined;
    } catch {
      return undefined;
    }
  }

  /** The characters and clocks that it names and that this world lacks, in a sentence each. */
  get whoIsGone(): string | undefined {
    const gone = this.request ? this.#read().named.filter(({ uuid }) => uuid && !actorAt(uuid)) : [];
    return [...new Set(gone.map(({ name }) => t("why.gone", { name })))].join(" ") || undefined;
  }

  /** A request for someone who has left must not go out to anyone instead, or lose its clock unnoticed. */
  get whyCannotPost(): string | undefined {
    if (!this.request) return t("challenge.broken");
    const { whoIsGone } = this;
    return whoIsGone && t("challenge.needsEdit", { cause: whoIsGone, name: this.parent.name });
  }

  protected override async _preCreate(): Promise<boolean | undefined> {
    if (!this.parent.actor) return undefined;
    notify(t("challenge.notCarried"), "warn");
    return false;
  }
}
