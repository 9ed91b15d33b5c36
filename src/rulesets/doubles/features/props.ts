/** Lending props (D17), and buying them with a Resources roll (D18). */
import { actorOption } from "../../../core/actor-ref";
import { targetableActors } from "../../../core/actors";
import { ask } from "../../../core/applications/question-dialog";
import { isCharacterOf } from "../../../core/data/actor";
import type { FormField } from "../../../core/data/form-field";
import { openRollDialog } from "../../../core/rule-sets";
import { actorAt, updateSystem } from "../../../foundry/documents";
import { Refusal } from "../../../foundry/errors";
import { t } from "../../../foundry/text";
import { USUAL_DIFFICULTY } from "../config";
import { DoublesCharacterModel } from "../data/actor/character";
import { difficultyField } from "../data/fields";
import { PropModel } from "../data/item/prop";
import type { Ware } from "../data/message/roll-facts";
import { fitName } from "./roll-pool";
import type { DoublesOpening } from "./roll-state";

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
  return askWho("lend", prop, others, (borrower) => updateSystem(prop, { borrower }));
}

export const endLoan = (prop: Item): Promise<void> => updateSystem(prop, { borrower: "" });

type Goods = Omit<Ware, "again">;

function goodsFrom({ parent, name, description, weapon, strikes, difficulty }: PropModel): Goods {
  return { uuid: parent.uuid, name: fitName(name), img: parent.img ?? "", description, weapon, strikes, difficulty };
}

function rollToBuy(buyer: Actor | undefined, goods: Goods): Promise<unknown> {
  const tries = DoublesCharacterModel.of(buyer)?.marks("tried") ?? [];
  const opening: DoublesOpening = {
    actor: buyer,
    key: "resources",
    ware: { ...goods, again: tries.some(({ name }) => name === goods.name) },
    preset: { label: fitName(t("doubles.buy.label", { name: goods.name })) },
  };
  return openRollDialog("doubles", opening);
}

/** The props of the world and of its compendia that this user may see. */
async function propsOnOffer(): Promise<PropModel[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const query: object = { type: "doublesProp" };
  const packed: object[][] = await Promise.all(packs.map((pack) => pack.getDocuments(query)));
  return [...game.items.filter(({ visible }) => visible), ...packed.flat()]
    .filter((item) => item instanceof Item)
    .map(({ system }): object => system)
    .filter((system) => system instanceof PropModel)
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Asks what a character wants: one of the props on offer, or something else by name. */
export async function askWhatToBuy(buyer: Actor): Promise<void> {
  const props = await propsOnOffer();
  const options = props.map(({ name, difficulty }, index) => ({
    value: index,
    label: t("doubles.buy.option", { name, n: difficulty }),
  }));
  const fields: FormField[] = [
    { name: "name", label: t("doubles.buy.other"), value: "" },
    { name: "difficulty", label: t("doubles.buy.difficulty"), value: USUAL_DIFFICULTY, range: difficultyField() },
  ];
  if (props.length) fields.unshift({ name: "ware", label: t("doubles.buy.ware"), value: 0, options });
  return ask({
    id: "doubles-shop",
    ruleSet: "doubles",
    title: t("doubles.buy.verb"),
    verb: t("doubles.buy.verb"),
    fields,
    submit({ ware, name, difficulty }) {
      if (name) {
        const goods: Goods = {
          uuid: "",
          name: String(name),
          img: "",
          description: "",
          weapon: 0,
          strikes: "health",
          difficulty: Number(difficulty),
        };
        return rollToBuy(buyer, goods);
      }
      const prop = props[Number(ware)];
      if (!prop) throw new Refusal("input.blank", { field: t("doubles.buy.other") });
      return rollToBuy(buyer, goodsFrom(prop));
    },
  });
}

/** Rolls for a prop as one of this user's characters, and asks which if there are several. */
export function buyProp(prop: PropModel): Promise<unknown> {
  const buyers = DoublesCharacterModel.inWorld()
    .map(({ parent }) => parent)
    .filter(({ isOwner }) => isOwner);
  if (buyers.length === 1) return rollToBuy(buyers[0], goodsFrom(prop));
  return askWho("buy", prop.parent, buyers, (uuid) => rollToBuy(actorAt(uuid), goodsFrom(prop)));
}
