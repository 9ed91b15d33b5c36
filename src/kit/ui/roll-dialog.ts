import { map, text } from "../../platform/fields";
import { type Mode, MODES } from "../../platform/modes";
import { setting } from "../../platform/settings";
import { Refusal, t } from "../../platform/text";
import { type Card, cardAt } from "../card/card";
import { defaultMode, type PostOptions } from "../card/post";
import * as input from "../input";
import { slug, whoIs } from "../who";
import { type FormSpec, openForm } from "./form";

/** Each character's last choices, as JSON. They stay in the browser, so remembering them writes no document. */
const memory = setting("lastChoices", () => map(text()), { scope: "client" });

export const modeOptions = (modes: readonly Mode[] = MODES) =>
  modes.map((value) => ({ value, label: t(`mode.${value}`) }));

export interface RollDialog<State> extends Pick<FormSpec<State>, "ruleSet" | "template" | "actions" | "changed"> {
  actor?: Actor;
  answering?: Card;
  /** With Shift held, the defaults are rolled at once. */
  event?: MouseEvent;
  width?: number;
  verb?: string;
  /** The defaults. It is changed in place, so actions may close over it. */
  state: State;
  /** Choices to start from next time. Never list one that costs something. */
  remember?: (keyof State)[];
  /** What the click or the request has decided, which outranks what is remembered. */
  preset?: Partial<State>;
  /** As a form's view. `unseen` says that this user may know neither the difficulty nor the odds. */
  view(state: State, unseen: boolean): ReturnType<FormSpec<State>["view"]>;
  roll(state: State, options: PostOptions): unknown;
}

/** Adds what all roll dialogs share: the roll mode, dice thrown by hand, remembered choices, and the Shift shortcut. */
export async function openRollDialog<State extends object>(dialog: RollDialog<State>): Promise<unknown> {
  const { actor, answering, ruleSet, remember = [], preset } = dialog;
  const unseen = () => {
    const request = cardAt(answering?.id ?? "") ?? answering;
    return !!request && (!request.visible || request.veiled);
  };
  const key = `${ruleSet}-${slug(actor?.uuid)}`;
  const state = Object.assign(dialog.state, preset, { mode: defaultMode({ actor, answering }), faces: "" });
  const id = foundry.utils.randomID();
  const roll = () => {
    const faces = state.faces ? input.faces(t("roll.faces"), state.faces) : undefined;
    return dialog.roll(state, { id, actor, answering, mode: state.mode, faces });
  };
  if (dialog.event?.shiftKey) {
    const text = dialog.view(state, unseen()).refusal;
    if (text) throw new Refusal("say", { text });
    return roll();
  }
  const last = JSON.parse(memory.get()[key] ?? "{}");
  for (const name of remember) if (typeof last[name] === typeof state[name]) state[name] = last[name];
  Object.assign(state, preset);
  const bound = (answering?.facts.asks?.mode ?? "public") !== "public";
  return openForm({
    width: 460,
    verb: t("roll.verb"),
    ...dialog,
    id: key,
    title: [t(`${ruleSet}.name`), actor && whoIs(actor).name].filter(Boolean).join(": "),
    state,
    footer: "kit/roll-options",
    view: () => ({
      ...dialog.view(state, unseen()),
      modes: modeOptions(bound ? [state.mode] : MODES.filter((mode) => !answering || mode !== "self")),
    }),
    async submit() {
      await roll();
      const choices = Object.fromEntries(remember.map((name) => [name, state[name]]));
      await memory.set({ ...memory.get(), [key]: JSON.stringify(choices) });
    },
  });
}
