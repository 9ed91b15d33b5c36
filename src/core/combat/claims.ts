/**
 * Lets exactly one tab do a job, with no socket. Each tab that wants it writes its own id to the same flag of a message.
 * Every client hears those writes in the same order, and the first that it hears has won.
 */
import { updateDocument } from "../../foundry/documents";
import { SYSTEM, TAB_ID } from "../../foundry/system";

const CLAIMS = `flags.${SYSTEM}.claims`;

/** The winning tab of each job, by message. */
const winners = new WeakMap<ChatMessage, Record<string, unknown>>();

const claimsOn = (message: ChatMessage): Record<string, unknown> => ({
  ...Object(foundry.utils.getProperty(message, CLAIMS)),
});

/** Call it on each update of a message. */
export function hearClaims(message: ChatMessage): void {
  winners.set(message, { ...claimsOn(message), ...winners.get(message) });
}

/** Whether this tab is to do the job. A job that was ever claimed is not done again. Its name holds no dots. */
export async function claim(message: ChatMessage, job: string): Promise<boolean> {
  if (job in claimsOn(message)) return false;
  await updateDocument(message, { [`${CLAIMS}.${job}`]: TAB_ID });
  return winners.get(message)?.[job] === TAB_ID;
}
