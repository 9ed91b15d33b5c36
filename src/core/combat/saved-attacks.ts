/** Each character's attacks as they were last made. They stay in the browser, so saving one writes no document. */
import { map, text } from "../../foundry/fields";
import { setting } from "../../foundry/settings";
import type { Option } from "../../foundry/text";
import { slug } from "../actor-ref";

export interface SavedAttack {
  /** The id of its weapon, if it has one. */
  weapon?: string;
  /** What a list of attacks calls it. */
  label: string;
  /** The UUID of its target. */
  rival: string;
  /** The part of its dialog's state to start from. Never one that costs something. */
  choices: object;
}

const MOST_SAVED = 8;

/** By actor, as JSON, newest first. */
const stored = setting("savedAttacks", () => map(text()), "client");

const keyOf = ({ weapon, label }: SavedAttack): string => weapon ?? `named ${label}`;

const ownAttacks = (actor: Actor | null | undefined): SavedAttack[] =>
  JSON.parse(stored.get()[slug(actor?.uuid)] ?? "[]");

/** An unlinked token starts from the attacks that others of its kind have made, but picks its own target. */
function savedAttacks(actor: Actor): SavedAttack[] {
  const own = ownAttacks(actor);
  const baseActor = actor.token?.baseActor;
  if (own.length || !baseActor) return own;
  return ownAttacks(baseActor).map((attack) => ({ ...attack, rival: "" }));
}

/** With no key, the last one that was made. */
export function savedAttack(actor: Actor, key?: string): SavedAttack | undefined {
  return savedAttacks(actor).find((attack) => key === undefined || keyOf(attack) === key);
}

export async function saveAttack(actor: Actor, attack: SavedAttack): Promise<void> {
  const all = { ...stored.get() };
  for (const owner of [actor, actor.token?.baseActor].filter((each) => !!each)) {
    const others = ownAttacks(owner).filter((other) => keyOf(other) !== keyOf(attack));
    all[slug(owner.uuid)] = JSON.stringify([attack, ...others].slice(0, MOST_SAVED));
  }
  await stored.set(all);
  actor.render();
}

/** Its weapons at hand, and the attacks that it has made with none. The last one made comes first. */
export function attackOptions(actor: Actor, weapons: Option<string>[]): Option<string>[] {
  const made = savedAttacks(actor)
    .map((attack) =>
      attack.weapon
        ? weapons.find(({ value }) => value === attack.weapon)
        : { value: keyOf(attack), label: attack.label },
    )
    .filter((option) => !!option);
  return [...new Set([...made, ...weapons])];
}
