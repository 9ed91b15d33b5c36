/** `/action`, `/task` and `/doubles` in the chat box, and the same words as `[[/task …]]` links in any rich text. */
import { isGM } from "../../platform/system";
import { Refusal, report, t } from "../../platform/text";
import * as input from "../input";
import { ruleSetNamed, ruleSets } from "../rule-set";
import { whileBusy } from "../ui/wire";
import { splitCommand } from "./split-command";

async function run(id: string, words: string): Promise<unknown> {
  const ruleSet = ruleSetNamed(id.toLowerCase());
  if (!ruleSet) return undefined;
  if (!words.trim()) return ruleSet.quickRoll();
  try {
    const command = splitCommand(words);
    input.text(t("command.label"), command.label);
    if (command.pool === undefined && !isGM()) throw new Refusal("command.needsPool");
    const { character } = game.user;
    const plays = command.pool !== undefined && character && ruleSet.actors[character.type]?.roll;
    return await ruleSet.command(command, { actor: plays ? character : undefined });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Refusal("command.example", { cause: error.message, example: t(`${ruleSet.id}.example`) });
  }
}

/** v14's chat box may hand over a paragraph of HTML. */
const typedText = (given: string) =>
  given.startsWith("<p>") ? (new DOMParser().parseFromString(given, "text/html").body.textContent ?? "") : given;

function link([, id = "", words = "", label]: RegExpMatchArray): HTMLElement {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: `tercet link ${id.toLowerCase()}`,
    textContent: label ?? `${t(`${id.toLowerCase()}.name`)}: ${words.trim()}`,
  });
  Object.assign(button.dataset, { id, words });
  return button;
}

export function registerCommands(): void {
  const name = `/(${ruleSets.map(({ id }) => id).join("|")})`;
  Hooks.on("chatMessage", (_, given) => {
    const [, id, words = ""] = new RegExp(`^${name}(\\s.*)?$`, "is").exec(typedText(given).trim()) ?? [];
    if (id) run(id, words).catch(report);
    return !id;
  });
  const enricher = {
    id: "tercet",
    pattern: new RegExp(`\\[\\[${name}(\\s[^\\]]*)?]](?:{([^}]+)})?`, "gi"),
    enricher: async (match: RegExpMatchArray) => link(match),
    onRender(element: HTMLElement) {
      const button = element.querySelector("button");
      if (!button) return;
      const { id = "", words = "" } = button.dataset;
      button.onclick = ({ detail }) => detail > 1 || void whileBusy(button, () => run(id, words));
    },
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
