export { askForNewClock } from "../../../core/applications/new-clock";
