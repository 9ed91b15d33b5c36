import { openRequestDialog } from "../../kit/ui/request-dialog";
import { isCharacter } from "../character";
import { joined, namingView } from "../named";
import { optionsOf, SCORES, USUAL_DIFFICULTY } from "../scores";
import { requestCard } from "./card";

export const openRequest = (targets: Actor[]): Promise<void> =>
  openRequestDialog({
    ruleSet: "doubles",
    template: "doubles/request-dialog",
    targets,
    accepts: isCharacter,
    hideable: true,
    state: { label: "", difficulty: USUAL_DIFFICULTY, suggested: "", named: joined() },
    view: ({ named }) => ({ scores: optionsOf("score", SCORES), naming: namingView(named) }),
    post: (state, facts, options) => requestCard.post({ ...state, ...facts, named: joined(state.named) }, options),
  });
