import { h, iconButton, withHTML } from "../core/dom";
import { game, ui, type Data } from "../core/state";
import { timeSince } from "../core/utils";
import type { ChatMessage } from "../documents/chat-message";
import { TextEditor } from "./enrich";

export interface FrameOptions {
  canDelete: boolean;
  canClose: boolean;
}

/** A roll message shows its rolls, unless its content has markup of its own. A private one shows only their blanks. */
async function body(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  const content = isPrivate
    ? ""
    : await TextEditor.enrichHTML(message.content, { rollData: message.getRollData() as Data });
  if (!message.isRoll || withHTML(h("div"), content).childElementCount) return content;
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
}

function controls(message: ChatMessage, { canDelete, canClose }: FrameOptions) {
  const mayReveal = message.whisper.length > 0 && (game.user.isGM || (message.isAuthor && !message.blind));
  return [
    mayReveal && iconButton("reveal", "Reveal to everyone", () => message.update({ whisper: [], blind: false })),
    Boolean(message.getFlag("core", "canPopout")) &&
      !canClose &&
      iconButton("popout", "Pop out message", () => ui.chat.popOut(message)),
    canDelete && iconButton("delete", "Delete message", () => message.delete(), { class: "message-delete table-icon" }),
    canClose && iconButton("close", "Close message", () => undefined, { "data-action": "close" }),
  ];
}

export async function messageFrame(message: ChatMessage, options: FrameOptions): Promise<HTMLElement> {
  const { whisper, blind, isContentVisible, author } = message;
  const recipients = whisper.map((id) => game.users.get(id)?.name).join(", ");
  const flavor = isContentVisible ? await TextEditor.enrichHTML(message.flavor) : "Rolled some dice in private";
  const header = h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, isContentVisible ? message.alias : author?.name),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, timeSince(message.timestamp)),
      ...controls(message, options),
    ),
    isContentVisible && recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor && withHTML(h("span", { class: "flavor-text" }), flavor),
  );
  const classes = ["chat-message message flexcol", whisper.length && "whisper", blind && "blind"]
    .filter(Boolean)
    .join(" ");
  const content = withHTML(h("div", { class: "message-content" }), await body(message));
  return h("li", { class: classes, "data-message-id": message.id }, header, content);
}
