/** `/action`, `/task` and `/doubles` in the chat box, and the same words as `[[/task …]]` links in any rich text. */
import { Refusal, report } from "../../foundry/errors";
import { isGM } from "../../foundry/system";
import { t } from "../../foundry/text";
import { actorAtHand } from "../actor-at-hand";
import { handleClick } from "../applications/actions";
import { isCharacterOf } from "../data/actor";
import * as input from "../input";
import { openRollDialog, type RuleSet, ruleSetNamed, ruleSets } from "../rule-sets";
import { warnIfDown } from "./macro";
import { splitCommand } from "./split-command";

async function runCommand(ruleSet: RuleSet, words: string): Promise<unknown> {
  const actor = actorAtHand(isCharacterOf(ruleSet.id));
  if (!words.trim()) return openRollDialog(ruleSet.id, { actor });
  try {
    const command = splitCommand(words);
    input.text(t("command.label"), command.label);
    if (command.pool === undefined && !isGM()) throw new Refusal("command.needsPool");
    if (command.pool !== undefined) warnIfDown(actor);
    return await ruleSet.command(command, { actor });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal("command.example", { cause: error.message, example: t(`${ruleSet.id}.example`) });
  }
}

/** The chat box marks a new line with a tag, and v14's may hand over paragraphs of HTML. */
function typedText(given: string): string {
  const oneLine = given.replace(/<br\s*\/?>|(?<=<\/p>)(?=<p>)/g, " ");
  if (!oneLine.startsWith("<p>")) return oneLine;
  return new DOMParser().parseFromString(oneLine, "text/html").body.textContent ?? "";
}

async function enrichLink([, name = "", words = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const { id } = ruleSetNamed(name.toLowerCase());
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: `tercet link ${id}`,
    textContent: label ?? `${t(`${id}.name`)}: ${words.trim()}`,
  });
  Object.assign(button.dataset, { id, words });
  return button;
}

function activateLink(element: HTMLElement): void {
  const button = element.querySelector("button");
  if (!button) return;
  const { id, words = "" } = button.dataset;
  button.onclick = (event) => void handleClick(event, button, () => runCommand(ruleSetNamed(id), words));
}

export function registerCommands(): void {
  const name = `/(${ruleSets.map(({ id }) => id).join("|")})`;
  Hooks.on("chatMessage", (_log, given) => {
    const [, id, words = ""] = new RegExp(`^${name}(\\s.*)?$`, "is").exec(typedText(given).trim()) ?? [];
    if (id) runCommand(ruleSetNamed(id.toLowerCase()), words).catch(report);
    return !id;
  });
  const pattern = new RegExp(`\\[\\[${name}(\\s[^\\]]*)?]](?:{([^}]+)})?`, "gi");
  const enricher = { id: "tercet", pattern, enricher: enrichLink, onRender: activateLink };
  CONFIG.TextEditor.enrichers.push(enricher);
}
