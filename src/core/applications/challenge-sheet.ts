import { Refusal } from "../../foundry/errors";
import { enriched } from "../../foundry/rich-text";
import { isGM } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { nameOf } from "../actor-ref";
import { postChallenge } from "../chat/challenges";
import { ChallengeModel } from "../data/challenge";
import type { BaseRequestModel } from "../data/request-card";
import type { RuleSetId } from "../names";
import { openRequestDialog } from "../rule-sets";
import type { AppOptions, Parts } from "./application";
import { TercetSheetMixin } from "./document-sheet";
import type { ChallengeOpening } from "./request-dialog";

function requestContext(request: BaseRequestModel) {
  const { asks, group } = request;
  const tags = [...(request.prepareContext().tags ?? []), ...request.sharedTags(), request.hidden && t("card.hidden")];
  return {
    summary: request.summary,
    tags: tags.filter(Boolean),
    lines: [
      { label: t("request.to"), value: asks?.targets.map(nameOf).join(", ") || t("challenge.anyone") },
      { label: t("request.mode"), value: t(`mode.${asks?.mode ?? "public"}`) },
      ...(group === "none" ? [] : [{ label: t("group.name"), value: t(`group.rule.${group}`) }]),
    ],
  };
}

/** What a prepared challenge holds, for the GM alone, whoever has been given the Item. */
export class ChallengeSheet extends TercetSheetMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: AppOptions = {
    position: { width: 400, height: "auto" },
    actions: { post: this.#post, edit: this.#edit },
  };

  static override PARTS: Parts = {
    header: { template: templatePath("core/applications/challenge-header") },
    body: { template: templatePath("core/applications/challenge") },
  };

  override get ruleSet(): RuleSetId | undefined {
    return ChallengeModel.of(this.item)?.rules?.id;
  }

  protected override async _prepareContext(options: never) {
    const context = await super._prepareContext(options);
    const link = await enriched(`@UUID[${this.item.uuid}]`, this.item);
    const challenge = ChallengeModel.of(this.item);
    if (!isGM() || !challenge) return context;
    const { request, whyCannotPost } = challenge;
    return { ...context, gm: true, link, whyCannotPost, request: request && requestContext(request) };
  }

  static #post(this: ChallengeSheet): Promise<unknown> {
    return postChallenge(this.item.uuid);
  }

  static #edit(this: ChallengeSheet): Promise<unknown> {
    if (!this.ruleSet) throw new Refusal("challenge.broken");
    const opening: ChallengeOpening = { challenge: this.item };
    return openRequestDialog(this.ruleSet, opening);
  }
}
