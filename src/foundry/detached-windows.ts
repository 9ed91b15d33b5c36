/** v14 can move an application into a browser window of its own. */

type Application = foundry.applications.api.ApplicationV2.Any;

/** What v14 adds to an application. */
type Detachable = Application & {
  parent?: Detachable | null;
  renderChild?(child: Application, options: object): Promise<unknown>;
};

function isInUseElsewhere({ rendered, element }: Application): boolean {
  if (!rendered || element.ownerDocument === document) return false;
  return element.ownerDocument.hasFocus() && element.contains(element.ownerDocument.activeElement);
}

/** The detached application that the user is working in, if they are in one. */
export const detachedInUse = (): Detachable | undefined =>
  [...foundry.applications.instances.values()].find(isInUseElsewhere);

/** Opens an application in the browser window of a detached one, or else in the main one. */
export function renderBeside(detached: Detachable | undefined, app: Application): Promise<unknown> {
  // A child closes with its parent, and a dialog that leads to another is about to close.
  const parent = detached?.parent ?? detached;
  if (parent?.rendered && parent.renderChild) return parent.renderChild(app, { force: true });
  return app.render({ force: true });
}

/** Only the main window knows our custom element, so one that a template has put in another is made again. */
export function wakeElements(root: Element, tag: string): void {
  if (root.ownerDocument === document) return;
  for (const inert of root.querySelectorAll(`${tag}:not(:defined)`)) inert.replaceWith(document.importNode(inert));
}
