import type { CardContext } from "../../../core/data/card-parts";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { asScore, scoreName } from "../config";
import { SIDES } from "../data/message/named";
import { DoublesRequestModel } from "../data/message/request";

export class DoublesRequestCard extends DoublesRequestModel {
  static override TEMPLATE = templatePath("rulesets/doubles/chat/request-card");

  override prepareContext(): CardContext {
    const suggested = asScore(this.suggested);
    return {
      tags: [suggested && t("doubles.suggests", { name: scoreName(suggested) })],
      difficulty: this.resultHidden ? t("doubles.unknownDifficulty") : this.summary,
      named: SIDES.flatMap((side) => this.named[side].map((name) => ({ name, side: t(`doubles.named.${side}`) }))),
    };
  }
}
