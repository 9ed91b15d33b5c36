import { expandSidebar } from "../../foundry/chat-log";

/** A rule set's tour of the chat log and its toolbar. */
export class TercetTour extends foundry.nue.tours.SidebarTour {
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    await expandSidebar();
    // A player has no Request buttons, and a rule set that is not in use has no buttons at all.
    const step = this.currentStep;
    if (step?.selector && !document.querySelector(step.selector)) step.selector = "#chat .tercet-toolbar";
  }
}
