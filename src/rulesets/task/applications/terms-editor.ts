/** The controls for a roll's terms, which the roll dialog and the GM's request both have. */
import { t, toOptions } from "../../../foundry/text";
import { task } from "../../../rules";
import { ATTACKS, type RollKind, rungName, WORKS } from "../config";
import { difficultyField, type Terms } from "../data/message/terms";

export const termsEditorContext = ({ fixed }: Terms, kinds: readonly RollKind[]) => ({
  kinds: kinds.map((kind) => ({ value: kind, label: t(`task.kind.${kind}`), about: `task.about.kind.${kind}` })),
  attacks: toOptions(ATTACKS, (attack) => t(`task.attack.${attack}`)),
  works: toOptions(WORKS, (work) => t(`task.work.${work}`)),
  difficultyRange: difficultyField(),
  ladder: task.LADDER.map((rung) => ({ ...rung, name: rungName(rung.dice), fixed })),
});
