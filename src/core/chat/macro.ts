import { Refusal, report } from "../../foundry/errors";
import { type Mode, MODES } from "../../foundry/modes";
import { notify, t } from "../../foundry/text";
import { downWarning } from "../actors";
import { BaseActorModel, isCharacterOf } from "../data/actor";
import { facesByHand } from "../dice/by-hand";
import * as input from "../input";
import type { RuleSetId } from "../names";
import type { PostOptions } from "./post";

/** What the three macro calls have in common. */
export interface MacroOptions {
  actor?: Actor;
  faces?: number[] | string;
  mode?: Mode;
}

function readActor(ruleSet: RuleSetId, given: unknown): Actor | undefined {
  if (given === undefined || given === null) return undefined;
  if (!(given instanceof Actor) || !BaseActorModel.of(given)) throw new Refusal("input.notActor");
  if (!isCharacterOf(ruleSet)(given)) throw new Refusal("input.wrongActor", { ruleSet: t(`${ruleSet}.name`) });
  return given;
}

/** A macro or a command has no dialog to warn in, and must keep working. */
export function warnIfDown(actor: Actor | undefined): void {
  const warning = downWarning(actor);
  if (warning) notify(warning, "warn");
}

/** Makes a macro call: it reads the common options, and tells the user of any refusal before rejecting with it. */
export function rollMacro<Options extends MacroOptions>(
  ruleSet: RuleSetId,
  roll: (given: Record<string, unknown>, options: PostOptions) => Promise<ChatMessage | undefined>,
) {
  return async (options: Options): Promise<ChatMessage | undefined> => {
    try {
      const given = input.record("options", options);
      const actor = readActor(ruleSet, given.actor);
      warnIfDown(actor);
      return await roll(given, {
        actor,
        faces: given.faces === undefined ? undefined : facesByHand("faces", given.faces),
        mode: given.mode === undefined ? undefined : input.word("mode", given.mode, MODES),
      });
    } catch (error) {
      report(error);
      throw error;
    }
  };
}
