/** D17, D18: lending props, and buying them. */
import { everyone } from "../kit/ledger/ledger";
import { ask } from "../kit/ui/ask";
import { optionFor, targetable } from "../kit/who";
import { write } from "../platform/documents";
import { Refusal, t } from "../platform/text";
import { LIMITS } from "../rules";
import { characterOf, DoublesCharacter, isCharacter } from "./character";
import { Prop } from "./items";
import { openDialog } from "./roll/dialog";
import { HARDEST, USUAL_DIFFICULTY } from "./scores";

const propOf = (item: Item | undefined): Prop | undefined => {
  const system: unknown = item?.system;
  return system instanceof Prop ? system : undefined;
};

/** Asks for one of several actors. */
function pick(question: string, name: string, actors: Actor[], then: (uuid: string) => unknown): Promise<void> {
  const [first] = actors;
  if (!first) throw new Refusal(`doubles.${question}.nobody`);
  return ask({
    id: `doubles-${question}`,
    ruleSet: "doubles",
    title: t(`doubles.${question}.verb`),
    verb: t(`doubles.${question}.verb`),
    questions: [
      {
        name: "uuid",
        label: t(`doubles.${question}.who`, { name }),
        value: first.uuid,
        options: actors.map(optionFor),
      },
    ],
    submit: ({ uuid }) => then(String(uuid)),
  });
}

export function lend({ parent }: DoublesCharacter, { key = "" }: DOMStringMap): unknown {
  const item = parent.items.get(key);
  const others = targetable(isCharacter).filter((actor) => actor !== parent);
  return item && pick("lend", item.name, others, (borrower) => write(item, { borrower }));
}

export function takeBack({ parent }: DoublesCharacter, { key = "" }: DOMStringMap): unknown {
  const item = parent.items.get(key);
  return item && write(item, { borrower: "" });
}

function rollFor(buyer: DoublesCharacter | undefined, name: string, difficulty: number, prop?: Prop): unknown {
  const { description = "", weapon = 0 } = prop ?? {};
  const again = !!characterOf(buyer?.parent)
    ?.marks("tried")
    .some((mark) => mark.name === name);
  const ware = {
    uuid: prop?.parent.uuid ?? "",
    name,
    difficulty,
    description,
    weapon,
    img: prop?.parent.img ?? "",
    again,
  };
  const label = t("doubles.buy.label", { name }).slice(0, LIMITS.name);
  return openDialog({ actor: buyer?.parent, ware, key: "resources", preset: { label } });
}

const buy = (buyer: DoublesCharacter | undefined, prop: Prop) =>
  rollFor(buyer, prop.name.slice(0, LIMITS.name), prop.difficulty, prop);

/** The props of the world and of its compendia that this user may see. */
async function wares(): Promise<Prop[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const query: object = { type: "doublesProp" };
  const packed: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments(query)));
  const items = [...game.items.filter(({ visible }) => visible), ...packed.flat()];
  return items
    .flatMap((item) => (item instanceof Item && propOf(item)) || [])
    .sort((a, b) => a.name.localeCompare(b.name));
}

export async function shop(buyer: DoublesCharacter): Promise<void> {
  const props = await wares();
  const options = props.map(({ name, difficulty: n }, value) => ({
    value,
    label: t("doubles.buy.option", { name, n }),
  }));
  return ask({
    id: "doubles-shop",
    ruleSet: "doubles",
    title: t("doubles.buy.verb"),
    verb: t("doubles.buy.verb"),
    questions: [
      ...(props.length ? [{ name: "ware", label: t("doubles.buy.ware"), value: "0", options }] : []),
      { name: "name", label: t("doubles.buy.other"), value: "" },
      { name: "difficulty", label: t("doubles.buy.difficulty"), value: USUAL_DIFFICULTY, min: 1, max: HARDEST },
    ],
    submit({ ware, name, difficulty }) {
      const prop = props[Number(ware)];
      if (name) return rollFor(buyer, String(name), Number(difficulty));
      if (!prop) throw new Refusal("input.blank", { field: t("doubles.buy.other") });
      return buy(buyer, prop);
    },
  });
}

/** A prop that no one owns yet can be bought from its own sheet. */
export function itemButtons(item: Item): Record<string, () => unknown> {
  const prop = propOf(item);
  if (!prop || item.actor) return {};
  const buyers = everyone(DoublesCharacter).flatMap(({ parent }) => (parent.isOwner ? parent : []));
  return {
    buy: () =>
      buyers.length === 1
        ? buy(characterOf(buyers[0]), prop)
        : pick("buy", item.name, buyers, (uuid) => buy(characterOf(uuid), prop)),
  };
}
