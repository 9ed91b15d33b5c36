/** With no log in view, Foundry shows a card for a few seconds. One that needs this user's move gets a window. */
import { logsInView } from "../../foundry/chat-log";
import { CardWindow } from "../applications/card-window";
import { openUnasked, openWindows } from "../applications/windows";
import { cardOf } from "../data/card";
import { isMyMove, waitingForMe } from "./waiting";

/** In pixels. A window must not cover the sidebar once that is expanded. */
const SIDEBAR_ROOM = 370;
const TOP = 16;
const STAGGER = 36;

/** The windows that were opened here and are still open. */
const prompts = new Set<CardWindow>();

/** A card that is done with stays to be read, until another needs its place. */
function closeFinished(): void {
  const waiting = waitingForMe().flatMap(({ id }) => [id, cardOf(id)?.hostCard?.id]);
  for (const prompt of prompts) {
    if (waiting.includes(prompt.cardId)) continue;
    prompts.delete(prompt);
    void prompt.close({ animate: false });
  }
}

/** High up beside the sidebar, since sheets and dialogs open in the middle. */
const nextPlace = () => ({ left: innerWidth - SIDEBAR_ROOM - CardWindow.WIDTH, top: TOP + prompts.size * STAGGER });

export async function promptFor(id: string): Promise<void> {
  if (logsInView().length || !waitingForMe().some((entry) => entry.id === id && isMyMove(entry.need))) return;
  const prompt = new CardWindow(id);
  if (openWindows.has(prompt.id)) return;
  closeFinished();
  const place = nextPlace();
  prompts.add(prompt);
  prompt.addEventListener("close", () => prompts.delete(prompt));
  await openUnasked(prompt, place);
}
