import { openSheet } from "../../foundry/documents";
import { SYSTEM } from "../../foundry/system";
import type { RuleSetId } from "../names";

const asId = (words: string) => words.padEnd(16, "0");

/** Opens a rule set's reference journal at the page for a type of card. Both have ids made from their names. */
export async function openRule(ruleSet: RuleSetId | undefined, cardType = `${ruleSet}Roll`): Promise<void> {
  const journal = await fromUuid(`Compendium.${SYSTEM}.rules.JournalEntry.${asId(`${ruleSet}Rules`)}`);
  if (journal instanceof JournalEntry) await openSheet(journal, { pageId: asId(cardType) });
}
