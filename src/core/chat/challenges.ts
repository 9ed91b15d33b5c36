/** Saves a request for later, and posts it when its moment comes. */
import { actorAt, updateDocument } from "../../foundry/documents";
import { Refusal, refuseIf, report } from "../../foundry/errors";
import { isGM } from "../../foundry/system";
import { t } from "../../foundry/text";
import { CHALLENGE_TYPE, type ChallengeData, ChallengeModel } from "../data/challenge";
import { defaultPicture } from "../pictures";
import { postRequest } from "./post";

/** A player may see the name, in a link. So it is the request's label, and tells nothing of its terms. */
const nameFor = (label: string): string => label || t("challenge.name");

/** A name that the GM has given it stays. */
export function changeChallenge(item: Item, label: string, system: ChallengeData): Promise<void> {
  const followsLabel = item.name === nameFor(ChallengeModel.of(item)?.request?.label ?? "");
  return updateDocument(item, { system, ...(followsLabel && { name: nameFor(label) }) });
}

/** A second try after a lost connection finds the first by its id, if that was saved after all. */
export async function createChallenge(_id: string, label: string, system: ChallengeData): Promise<Item | undefined> {
  const created = game.items.get(_id);
  if (created) return changeChallenge(created, label, system).then(() => created);
  const data: object = { _id, type: CHALLENGE_TYPE, img: defaultPicture(`${system.ruleSet}Challenge`), system };
  return Item.implementation.create({ name: nameFor(label), type: "base", ...data }, { keepId: true });
}

async function post(uuid: unknown): Promise<ChatMessage | undefined> {
  if (!isGM()) throw new Refusal("challenge.gmOnly");
  const challenge = ChallengeModel.of(typeof uuid === "string" && (await fromUuid(uuid).catch(() => null)));
  if (!challenge) throw new Refusal("challenge.gone");
  refuseIf(challenge.whyCannotPost);
  const { rules, request, mode, hidden } = challenge;
  const targets = challenge.targets.map((target) => actorAt(target.uuid)).filter((actor) => !!actor);
  return rules && request && postRequest(rules.Request, request.terms, { targets, mode, hidden });
}

/** By UUID. A hotbar's button is not ours to mark as busy. */
const onTheirWay = new Set<string>();

/** Posts a prepared challenge, by its UUID. If it cannot, it tells the user why, and gives nothing. */
export async function postChallenge(uuid: string): Promise<ChatMessage | undefined> {
  if (onTheirWay.has(uuid)) return undefined;
  onTheirWay.add(uuid);
  try {
    return await post(uuid);
  } catch (error) {
    report(error);
    return undefined;
  } finally {
    onTheirWay.delete(uuid);
  }
}
