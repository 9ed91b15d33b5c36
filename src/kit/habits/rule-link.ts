import { SYSTEM } from "../../platform/system";

const asId = (words: string) => words.padEnd(16, "0");

/** Opens a rule set's reference journal at the page for a type of card. Both have ids made from their names. */
export async function openRule(ruleSet: string, topic = `${ruleSet}Roll`): Promise<void> {
  const journal: unknown = await fromUuid(`Compendium.${SYSTEM}.rules.JournalEntry.${asId(`${ruleSet}Rules`)}`);
  const sheet: unknown = journal instanceof JournalEntry && journal.sheet;
  const options = { force: true, pageId: asId(topic) };
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render(options);
}
