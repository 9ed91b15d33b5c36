/** What the typings leave out of a chat log. */
interface ChatLog {
  element?: HTMLElement;
  isAtBottom?: boolean;
  scrollBottom?(): unknown;
}

/** Foundry scrolls its log when a message is posted, and not when one grows, as an attack does with its answer. */
export function keepingLogAtBottom(element: HTMLElement, redraw: () => void): void {
  const logs: (ChatLog | null | undefined)[] = [ui.chat, ui.chat?.popout];
  const log = logs.find((each) => each?.element?.contains(element));
  const wasAtBottom = log?.isAtBottom;
  redraw();
  if (wasAtBottom) log.scrollBottom?.();
}
