import { createMessage } from "../../foundry/documents";
import { audienceFor } from "../../foundry/modes";
import { withoutSecrets } from "../../foundry/rich-text";
import { loadTemplates, renderLoaded, templatePath } from "../../foundry/templates";
import { inertHTML } from "../../foundry/text";
import { isHidden, namingToken } from "../actor-ref";
import { BaseItemModel } from "../data/item";
import { defaultMode } from "./audience";

/** Shows an Item to the table, as a plain message that Foundry enriches. It holds neither secrets nor the GM's notes. */
export async function sendToChat(item: Item): Promise<void> {
  const { system, actor } = item;
  if (!(system instanceof BaseItemModel)) return;
  await loadTemplates();
  const content = renderLoaded(templatePath("core/chat/item"), {
    ruleSet: system.metadata.ruleSet,
    typeLabel: game.i18n.localize(`TYPES.Item.${item.type}`),
    img: item.img,
    nameHTML: inertHTML(item.name),
    detail: system.detail,
    html: withoutSecrets(system.description),
  });
  const mode = defaultMode(actor ?? undefined, undefined);
  await createMessage({
    content,
    speaker: actor && !isHidden(actor) ? ChatMessage.getSpeaker({ actor, token: namingToken(actor) }) : {},
    // There are no dice to keep from its author.
    ...audienceFor(mode === "blind" ? "gm" : mode),
  });
}
