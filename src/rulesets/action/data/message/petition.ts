/** What a player asks of the GM about the stakes: another Outcome, or a Devil's Bargain (A15). */
import { shortText } from "../../../../core/data/fields";
import { type DataOf, oneOf } from "../../../../foundry/fields";
import { OUTCOME_KINDS } from "../../config";

export const petitionSchema = () => ({
  kind: oneOf([...OUTCOME_KINDS, "bargain"]),
  /** The Outcome's name, or the Bargain's price. */
  text: shortText(),
  /** The name of the Outcome that a Bargain shifts. Blank is a die. */
  shifts: shortText(),
});
export type Petition = DataOf<typeof petitionSchema>;

/** The GM's answer keeps a copy of the petition, so that what was granted cannot be reworded. */
export const decisionSchema = () => ({ ...petitionSchema(), state: oneOf(["refused", "granted"]) });
