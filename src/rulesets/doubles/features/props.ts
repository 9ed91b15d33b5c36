/** Lending props (D17), and buying them with a Resources roll (D18). */
import { actorOption } from "../../../core/actor-ref";
import { targetableActors } from "../../../core/actors";
import { ask } from "../../../core/applications/question-dialog";
import { isCharacterOf } from "../../../core/data/actor";

import { openRollDialog } from "../../../core/rule-sets";
import { fitName } from "../../../core/text-limits";
import { actorAt, itemsOnOffer, updateSystem } from "../../../foundry/documents";
import { Refusal } from "../../../foundry/errors";
import { withoutSecrets } from "../../../foundry/rich-text";
import { t } from "../../../foundry/text";

import { DoublesCharacterModel } from "../data/actor/character";

import { PropModel } from "../data/item/prop";
import type { Ware } from "../data/message/roll-facts";
import type { DoublesOpening, Wanted } from "./roll-state";

/** Asks which of these actors borrows a prop, or buys it. */
function askWho(deal: "lend" | "buy", prop: Item, actors: Actor[], then: (uuid: string) => unknown): Promise<void> {
  const [first] = actors;
  if (!first) throw new Refusal(`doubles.${deal}.nobody`);
  const label = t(`doubles.${deal}.who`, { name: prop.name });
  return ask({
    id: `doubles-${deal}`,
    ruleSet: "doubles",
    title: t(`doubles.${deal}.verb`),
    verb: t(`doubles.${deal}.verb`),
    fields: [{ name: "uuid", label, value: first.uuid, options: actors.map(actorOption) }],
    submit: ({ uuid }) => then(String(uuid)),
  });
}

export function askToLend(prop: Item): Promise<void> {
  const others = targetableActors(isCharacterOf("doubles")).filter((actor) => actor !== prop.actor);
  const loanId = foundry.utils.randomID();
  return askWho("lend", prop, others, (borrower) => updateSystem(prop, { borrower, loanId }));
}

export const endLoan = (prop: Item): Promise<void> => updateSystem(prop, { borrower: "" });

function goodsFrom(wanted: Wanted): Omit<Ware, "again"> {
  if (!("prop" in wanted)) return { ...wanted, uuid: "", img: "", description: "", weapon: 0, strikes: "health" };
  // Its Item may have been edited since it was picked, and then has new data.
  const { system }: { system: object } = wanted.prop.parent;
  const { parent, name, description, weapon, strikes, difficulty } = system instanceof PropModel ? system : wanted.prop;
  return {
    uuid: parent.uuid,
    name: fitName(name),
    img: parent.img ?? "",
    description: withoutSecrets(description),
    weapon,
    strikes,
    difficulty,
  };
}

/** What is wanted as it now stands, and whether the buyer has tried for it since their last rest. */
export function wareFor(wanted: Wanted, buyer: DoublesCharacterModel | undefined): Ware {
  const goods = goodsFrom(wanted);
  return { ...goods, again: !!buyer?.marks("tried").some(({ name }) => name === goods.name) };
}

export function rollToBuy(buyer: Actor | undefined, wanted: Wanted): Promise<unknown> {
  const label = fitName(t("doubles.buy.label", { name: goodsFrom(wanted).name }));
  const opening: DoublesOpening = { actor: buyer, key: "resources", wanted, preset: { label } };
  return openRollDialog("doubles", opening);
}

/** The props of the world and of its compendia that this user may see. */
export async function propsOnOffer(): Promise<PropModel[]> {
  const items = await itemsOnOffer(["doublesProp"]);
  return items.map(({ system }): object => system).filter((system) => system instanceof PropModel);
}

/** Rolls for a prop as one of this user's characters, and asks which if there are several. */
export function buyProp(prop: PropModel): Promise<unknown> {
  const buyers = DoublesCharacterModel.inWorld()
    .map(({ parent }) => parent)
    .filter(({ isOwner }) => isOwner);
  if (buyers.length === 1) return rollToBuy(buyers[0], { prop });
  return askWho("buy", prop.parent, buyers, (uuid) => rollToBuy(actorAt(uuid), { prop }));
}
