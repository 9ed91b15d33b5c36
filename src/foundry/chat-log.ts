/** The chat logs: the sidebar's, and the popped-out one. */

/** The selector of a log's scrolling element. */
export const LOG_SCROLLER = ".chat-scroll";

/** In pixels. Zooming leaves a log a fraction short of its foot. */
const NEAR_FOOT = 8;

/** Foundry scrolls its log when a message is posted, and not when one grows, as an attack does with its answer. */
class Follower {
  #isFollowing = true;
  #lastTop = 0;

  constructor(readonly scroller: Element) {
    scroller.addEventListener("scroll", () => this.notePosition(), { passive: true });
  }

  /** Growth leaves the foot behind too, so only a move upward is the reader's. A hidden log has no position. */
  notePosition(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    if (!clientHeight) return;
    if (scrollHeight - scrollTop - clientHeight < NEAR_FOOT) this.#isFollowing = true;
    else if (scrollTop < this.#lastTop) this.#isFollowing = false;
    this.#lastTop = scrollTop;
  }

  follow(): void {
    if (!this.#isFollowing) return;
    this.scroller.scrollTo({ top: this.scroller.scrollHeight, behavior: "instant" });
    this.#lastTop = this.scroller.scrollTop;
  }
}

/** By the log's scrolling element. */
const logs = new Map<Element, { follower: Follower; observers: { disconnect(): void }[] }>();

function forget(scroller: Element): void {
  for (const observer of logs.get(scroller)?.observers ?? []) observer.disconnect();
  logs.delete(scroller);
}

/** Keeps a log at its foot, and reports when it comes into view or leaves it. Call it each time the log is rendered. */
export function watchLog(log: HTMLElement, onViewChanged: () => void): void {
  const scroller = log.querySelector(LOG_SCROLLER);
  if (!scroller) return;
  const follower = logs.get(scroller)?.follower ?? new Follower(scroller);
  for (const known of logs.keys()) if (known === scroller || !known.isConnected) forget(known);

  // An observer serves its own browser window, and v14 may just have moved the log to another.
  const view = log.ownerDocument.defaultView ?? window;
  const sizes = new view.ResizeObserver(() => follower.follow());
  for (const element of [scroller, ...scroller.children]) sizes.observe(element);
  const sight = new view.IntersectionObserver(onViewChanged, { threshold: [0, 0.25, 0.5, 0.75] });
  sight.observe(scroller);
  logs.set(scroller, { follower, observers: [sizes, sight] });
}

/** Follows a redraw at once, so that Foundry finds the log at its foot if a message arrives in the same frame. */
export function keepingLogAtBottom(element: HTMLElement, redraw: () => void): void {
  const scroller = element.closest(LOG_SCROLLER);
  const follower = scroller && logs.get(scroller)?.follower;
  follower?.notePosition();
  redraw();
  follower?.follow();
}

/** Measured, so that it holds however the log is put away: collapsed, behind another tab, or minimised. */
function isInView(scroller: Element): boolean {
  if (!scroller.checkVisibility({ visibilityProperty: true })) return false;
  const { left, width } = scroller.getBoundingClientRect();
  const middle = left + width / 2;
  return width > 0 && middle > 0 && middle < (scroller.ownerDocument.defaultView?.innerWidth ?? 0);
}

/** The scrolling elements of the logs that this user can see now. */
export const logsInView = (): Element[] => [...logs.keys()].filter(isInView);

/** Settles once the sidebar has slid into place. */
export async function expandSidebar(): Promise<void> {
  ui.sidebar?.expand();
  const animations = ui.sidebar?.element.getAnimations({ subtree: true }) ?? [];
  await Promise.allSettled(animations.filter((each) => each instanceof CSSTransition).map(({ finished }) => finished));
}
