import type { CardContext, GroupLine, Trigger } from "../../../core/data/card-parts";
import { templatePath } from "../../../foundry/templates";
import { t } from "../../../foundry/text";
import { asScore, scoreName } from "../config";
import { SIDES } from "../data/message/named";
import { DoublesRequestModel } from "../data/message/request";
import { groupLines, groupVerdict, usualAnswer } from "../features/answer-odds";

export class DoublesRequestCard extends DoublesRequestModel {
  static override TEMPLATE = templatePath("rulesets/doubles/chat/request-card");

  static override OFFER_TEMPLATE = templatePath("rulesets/doubles/chat/request-offer");

  override prepareOfferContext(actor: Actor | undefined): object {
    return { usual: usualAnswer(this, actor?.uuid) };
  }

  override groupLines(): GroupLine[] {
    return groupLines(this);
  }

  override get triggersMet(): Trigger[] {
    const verdict = groupVerdict(this);
    return verdict ? [verdict] : [];
  }

  override prepareContext(): CardContext {
    if (this.waived) return {};
    const suggested = this.proposal ? undefined : asScore(this.suggested);
    return {
      tags: [suggested && t("doubles.suggests", { name: scoreName(suggested) })],
      difficulty: this.resultHidden ? t("doubles.unknownDifficulty") : this.summary,
      named: SIDES.flatMap((side) => this.named[side].map((name) => ({ name, side: t(`doubles.named.${side}`) }))),
      rivalTraits: this.rivalTraits.join(", "),
    };
  }
}
