/** The context of the roll dialog's controls. */
import { rivalOptions } from "../../../core/actors";
import { isCharacterOf } from "../../../core/data/actor";
import { eitherWay } from "../../../core/data/fields";
import { upTo } from "../../../core/ledger/counters";
import { t } from "../../../foundry/text";
import { LIMITS, task } from "../../../rules";
import { ROLL_KINDS, type RollKind, unitOptions } from "../config";
import { coreDiceField, statField } from "../data/actor/character";
import { TaskHeroModel } from "../data/actor/hero";
import { InvestmentModel } from "../data/item/items";
import { adjustmentValueField } from "../data/message/deed";
import { deedName } from "../data/message/roll-names";
import { termTags } from "../data/message/terms";
import { type DialogState, draftsOf, isSplit } from "../features/deed-drafts";
import { deedFor, endangersRoller, givenTerms, type Occasion, pickedPower, usesChip } from "../features/roll-planning";
import { shelvesFor } from "../features/shelves";
import { termsEditorContext } from "./terms-editor";

/** A Saving Throw or a Gut Check is no action, and so cannot be one of several. */
const SPLIT_KINDS: readonly RollKind[] = ["task", "contest"];

const ranges = () => ({
  core: coreDiceField(),
  dice: eitherWay(LIMITS.dice),
  adjustment: adjustmentValueField(),
  plot: upTo(task.PLOT_POINTS),
  toughness: statField(),
});

function splitContext(state: DialogState, { terms, retry }: Occasion) {
  const drafts = draftsOf(state);
  const tabs = drafts.map(({ label }, index) => ({ label: deedName(label, index), shown: index === state.shown }));
  const isSplittable = terms ? terms.kind === "task" && !retry : SPLIT_KINDS.includes(state.kind);
  return {
    tabs: isSplit(state) && tabs,
    maySplit: isSplittable && drafts.length < task.MOST_DEEDS,
  };
}

const bondOptions = (actor: Actor) =>
  InvestmentModel.ownedBy(actor).map(({ id, name }) => ({ value: id, label: name }));

export function controlsContext(state: DialogState, occasion: Occasion) {
  const { character, retry } = occasion;
  const terms = givenTerms(state, state, occasion);
  const deed = deedFor(state, state, occasion);
  const isContest = deed.kind === "contest";
  const power = pickedPower(state, occasion);
  return {
    ...termsEditorContext(state, isSplit(state) ? SPLIT_KINDS : ROLL_KINDS),
    ...splitContext(state, occasion),
    ranges: ranges(),
    units: unitOptions(),
    hasSheet: !!character,
    shelves: shelvesFor(state, occasion),
    hero: character instanceof TaskHeroModel && {
      plot: character.counter("plot").value,
      chips: character.counter("chips").value,
    },
    power: power && {
      name: power.name,
      difficulty: power.difficulty,
      needsTaskFirst: isContest && !usesChip(state, occasion),
    },
    asksToughness: !character && endangersRoller(deed),
    givenTerms: terms && (termTags(terms).join(" · ") || t("task.name")),
    retry: retry && { carry: retry.carry },
    bonds: deed.kind === "gut" && character && bondOptions(character.parent),
    rivals: isContest && !terms && rivalOptions(character?.parent, isCharacterOf("task")).options,
    asksRivalName: deed.rival?.uuid === "",
  };
}
