import { actorAt, openSheet } from "../../foundry/documents";
import { Refusal, refuseIf, report } from "../../foundry/errors";
import { inSnapshot } from "../../foundry/snapshot";
import { templatePath } from "../../foundry/templates";
import { notify, t } from "../../foundry/text";
import { actorOption, portraitOf, refTo } from "../actor-ref";
import { extrasDefend } from "../combat/extras";
import { actorsInFight, assignTargets, foesInFight, heroesOf, targetsFor } from "../combat/foes";
import { attackOptions } from "../combat/saved-attacks";
import { BaseActorModel } from "../data/actor";
import { TercetCombat } from "../documents/combat";
import { cardsOfRound, trackerEntryOf } from "../documents/combatant";
import { combatOf } from "../rounds";
import { openRollDialog, ruleSetNamed, ruleSetOf } from "../rule-sets";
import { inTurn } from "./actions";
import type { AppOptions, Parts } from "./application";
import { BaseWindow } from "./base-window";
import { isControl } from "./controls";
import { RehearsalWindow } from "./rehearsal-window";
import { NO_SUBMIT } from "./save-control";

/** The GM's window for a fight: every foe, with its attack and its target. */
export class FoesPanel extends BaseWindow {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "tercet-foes",
    tag: "form",
    position: { width: 760 },
    window: { title: "TERCET.foes.title", contentClasses: ["tercet", "page"] },
    form: NO_SUBMIT,
    actions: {
      openActor: (_event, { dataset }) => openSheet(actorAt(dataset.key)),
      attack: this.#attack,
      planAttack: this.#planAttack,
      attackWithTicked: this.#attackWithTicked,
      rehearse: (_event, { dataset }) => new RehearsalWindow(ruleSetNamed(dataset.key).id).open(),
      nextTurn: () => game.combat?.nextTurn(),
      nextRound: () => game.combat?.nextRound(),
      startCombat: () => game.combat?.startCombat(),
    },
  };

  static override PARTS: Parts = {
    foes: { template: templatePath("core/combat/foes") },
    controls: { template: templatePath("core/combat/foes-controls") },
  };

  readonly #chosenAttacks = new Map<Actor, string>();
  readonly #chosenTargets = new Map<Actor, string>();
  readonly #unticked = new Set<Actor>();

  /** The ids of the actors behind its last drawing. An unlinked token's actor has the id of the one that it was made from. */
  #watched = new Set<string | null>();

  override watches({ id }: Actor): boolean {
    return this.#watched.has(id);
  }

  get #rows() {
    return inSnapshot(() => this.#readRows());
  }

  #readRows() {
    const foes = foesInFight();
    const heroes = [...new Set(foes.map(ruleSetOf))].flatMap((ruleSet) => heroesOf(ruleSet));
    this.#watched = new Set([...actorsInFight(), ...heroes].map(({ id }) => id));
    const targets = assignTargets(foes, this.#chosenTargets);
    return foes.map((actor) => {
      const fight = ruleSetOf(actor)?.fight;
      const attacks = attackOptions(actor, fight?.weaponsOf(actor) ?? []);
      const attack = attacks.find(({ value }) => value === this.#chosenAttacks.get(actor)) ?? attacks[0];
      const target = targets.get(actor);
      const down = BaseActorModel.of(actor)?.downLabel;
      const { declared, note } = trackerEntryOf(actor, cardsOfRound(combatOf(actor)));
      const ref = refTo(actor);
      const isReady = !!target && !declared;
      return {
        actor,
        ...ref,
        img: portraitOf(ref),
        ruleSet: ruleSetOf(actor)?.id,
        stats: fight?.foeStats(actor),
        down,
        note: declared && note,
        attacks,
        attack: attack?.value,
        targets: targetsFor(actor).map(actorOption),
        target: target?.uuid,
        whyNot: down ?? (target ? undefined : t("foes.noTarget")),
        isReady,
        ticked: isReady && !this.#unticked.has(actor),
      };
    });
  }

  protected override async _prepareContext(): Promise<object> {
    const rows = this.#rows;
    const ticked = rows.filter((row) => row.ticked).length;
    const games = [...new Set(rows.filter(({ down }) => !down).map(({ ruleSet }) => ruleSet))].filter((id) => !!id);
    const combat = game.combat instanceof TercetCombat ? game.combat : undefined;
    return {
      rows,
      ticked,
      rehearsals: games.map((id) => ({ id, name: games.length > 1 && t(`${id}.name`) })),
      whyNotAll: !ticked && t("foes.noneTicked"),
      extrasDefend: extrasDefend.get(),
      combat: combat && {
        started: combat.started,
        round: combat.round,
        turn: combat.turnInWords,
      },
    };
  }

  protected override _onChangeForm(_config: unknown, { target: control }: Event): void {
    if (!isControl(control)) return;
    const isTicked = "checked" in control && control.checked;
    const actor = actorAt(control.closest<HTMLElement>("[data-foe]")?.dataset.foe);
    if (!actor) return void extrasDefend.set(isTicked).catch(report);
    if (control.name === "attack") this.#chosenAttacks.set(actor, control.value);
    else if (control.name === "target") this.#chosenTargets.set(actor, control.value);
    else if (isTicked) this.#unticked.delete(actor);
    else this.#unticked.add(actor);
    void this.refresh();
  }

  /** Its clicks take turns, so that Next Round waits for the attacks before it. */
  override _runAction(_name: string, run: () => unknown): Promise<unknown> {
    return inTurn(this.id, run);
  }

  async #openAttack(uuid: string | undefined, { atOnce }: { atOnce: boolean }): Promise<void> {
    const row = this.#rows.find((each) => each.uuid === uuid);
    if (!row) return;
    refuseIf(row.whyNot);
    const { actor, ruleSet, attack: key, target: rival } = row;
    await openRollDialog(ruleSet, { actor, attack: { key, rival }, atOnce, byItself: atOnce });
    this.#chosenAttacks.delete(actor);
  }

  static #attack(this: FoesPanel, _event: MouseEvent, { dataset }: HTMLElement) {
    return this.#openAttack(dataset.key, { atOnce: true });
  }

  static #planAttack(this: FoesPanel, _event: MouseEvent, { dataset }: HTMLElement) {
    return this.#openAttack(dataset.key, { atOnce: false });
  }

  /** A foe that cannot attack says why, and the rest go on. */
  static async #attackWithTicked(this: FoesPanel) {
    for (const { uuid, name } of this.#rows.filter(({ ticked }) => ticked)) {
      try {
        await this.#openAttack(uuid, { atOnce: true });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        notify(t("effect.line", { name, label: error.message }), "warn");
      }
    }
  }
}
