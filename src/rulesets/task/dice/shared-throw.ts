/** The one throw of the Difficulty Dice that all of a group meet (T24). */
import { type DataOf, int, list } from "../../../foundry/fields";
import { task } from "../../../rules";
import { sum } from "../../../rules/numbers";
import { TaskRoll } from "./task-roll";

export const sharedThrowSchema = () => ({
  faces: list(int(1, 6)),
  /** A critical's second throw. */
  again: list(int(1, 6)),
});

export type SharedThrow = DataOf<typeof sharedThrowSchema>;

export const isSameThrow = (one: SharedThrow | null, other: SharedThrow | null): boolean =>
  JSON.stringify([one?.faces, one?.again]) === JSON.stringify([other?.faces, other?.again]);

/** No one is shown these dice yet, nor asked to throw them by hand. */
export async function throwForGroup(dice: number, { shortcut }: { shortcut: number }): Promise<SharedThrow> {
  const throwUnseen = async (count: number) => (await TaskRoll.throwSeries("rival", count, { unseen: true })).faces;
  const faces = await throwUnseen(task.shortcut(dice, shortcut).rolled);
  return { faces, again: task.critical(faces) ? await throwUnseen(faces.length) : [] };
}

/** The throw of so many `dice`, with any `further` ones that one member meets alone. Those make no critical, and spoil none. */
export function sharedRoll({ faces, again }: SharedThrow, dice: number, further: number[] = []): TaskRoll {
  const kind = "difficulty";
  const shared = TaskRoll.fromFaces(faces, { kind, again, pairs: (dice - faces.length) / 2 });
  if (!further.length) return shared;
  return TaskRoll.fromFaces([...faces, ...further], { kind, criticals: false }, shared.total - sum(faces));
}
