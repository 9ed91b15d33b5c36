import { LEVELS } from "../../shared/permissions";
import { DialogV2 } from "../apps/dialog";
import { formGroup, h, select } from "../core/dom";
import { game, type Data } from "../core/state";
import type { Document } from "../documents/document";

const LEVEL_NAMES = {
  [LEVELS.NONE]: "None",
  [LEVELS.LIMITED]: "Limited",
  [LEVELS.OBSERVER]: "Observer",
  [LEVELS.OWNER]: "Owner",
};

function ask(title: string, fields: Node[]): Promise<Data | null> {
  const config = { window: { title }, content: h("div", {}, ...fields), ok: { label: "Save Changes" } };
  return DialogV2.input(config) as Promise<Data | null>;
}

export async function ownershipDialog(document: Document): Promise<void> {
  const stored = document._source.ownership as Data;
  const answer = await ask(`Ownership: ${document.name}`, [
    formGroup("All players", select({ name: "default" }, LEVEL_NAMES, stored.default)),
    ...game.users.players.map(({ id, name }) =>
      formGroup(name, select({ name: id }, { ...LEVEL_NAMES, "": "Default" }, stored[id] ?? "")),
    ),
  ]);
  if (!answer) return;
  const levels = Object.entries({ ...stored, ...answer }).filter(([, level]) => level !== "");
  const ownership = Object.fromEntries(levels.map(([id, level]) => [id, Number(level)]));
  await document.update({ ownership }, { diff: false, recursive: false, noHook: true });
}

/** The GM chooses for everyone, and a player for themselves, among the actors that each owns. */
export async function charactersDialog(): Promise<void> {
  const users = game.users.filter(({ isSelf }) => isSelf || game.user.isGM);
  const fields = users.map((user) => {
    const actors = game.actors.filter((actor) => actor === user.character || actor.testUserPermission(user, "OWNER"));
    const choices = { "": "None", ...Object.fromEntries(actors.map(({ id, name }) => [id, name])) };
    return formGroup(`Character of ${user.name}`, select({ name: user.id }, choices, user.character?.id));
  });
  const answer = await ask("User Configuration", fields);
  if (answer) for (const user of users) await user.update({ character: answer[user.id] || null });
}
