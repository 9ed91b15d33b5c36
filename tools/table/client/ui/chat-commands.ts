import { escapeHTML } from "../../shared/objects";
import { Hooks } from "../core/hooks";
import { CONFIG, game, isV14, type Data } from "../core/state";

const ROLLS: Record<string, string | undefined> = {
  r: "",
  roll: "",
  gmr: "gmroll",
  br: "blindroll",
  sr: "selfroll",
  pr: "publicroll",
};

/** Handles what was typed into the chat box. Throws what the user should be told. */
export async function processMessage(log: unknown, typed: string): Promise<unknown> {
  const { documentClass } = CONFIG.ChatMessage;
  const speaker = documentClass.getSpeaker();
  const content = typed.trim().replaceAll("\n", "<br>");
  // Text that comes as a paragraph comes from an editor, which escapes what is typed.
  const paragraph = `<p>${escapeHTML(typed.trim()).replaceAll("\n", "<br>")}</p>`;
  if (!Hooks.call("chatMessage", log, isV14 ? paragraph : content, { user: game.userId, speaker })) return undefined;

  const [, command, rest] = /^\/(\S+)\s*(.*)$/s.exec(typed.trim()) ?? [];
  if (!command) return documentClass.create({ speaker, content });
  const rollMode = ROLLS[command] ?? Object.values(ROLLS).find((mode) => mode === command);
  if (rollMode === undefined) throw new Error(`/${command} is not a valid chat message command.`);
  const [formula, flavor = ""] = rest.split("#");
  const data = documentClass.getSpeakerActor(speaker)?.getRollData() ?? {};
  return CONFIG.Dice.rolls[0]
    .create(formula, data as Data)
    .toMessage({ speaker, flavor: escapeHTML(flavor) }, { rollMode });
}
