import type { Card } from "../../kit/card/card";
import { defineCard } from "../../kit/card/kind";
import { t } from "../../platform/text";
import { isCharacter } from "../character";
import { openDialog } from "../roll/dialog";
import { difficultyQuestion } from "../roll/amend";
import { difficultyOf, schema, type Terms } from "./facts";

const wording = (card: Card<Terms>) =>
  card.veiled ? t("doubles.unknownDifficulty") : t("doubles.against", { n: difficultyOf(card.facts) });

export const requestCard = defineCard(schema, {
  type: "doublesRequest",
  ruleSet: "doubles",
  template: "doubles/request",
  resolve: () => null,
  summary: wording,
  view: (card) => ({
    tags: [card.facts.suggested && t("doubles.suggests", { name: t(`doubles.score.${card.facts.suggested}`) })],
    difficulty: wording(card),
    named: card.facts.named,
  }),
  corrections: ({ facts }) => [difficultyQuestion(facts.difficulty)],
  accepts: isCharacter,
  answer: (card, actor, event) => openDialog({ actor, request: card, key: card.facts.suggested, event }),
});
