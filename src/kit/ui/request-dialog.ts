import { audience, type Mode } from "../../platform/modes";
import { Refusal, t } from "../../platform/text";
import type { Facts } from "../card/facts";
import { asking, type PostOptions } from "../card/post";
import { ownersOf, party, slug, targetable, whoIs } from "../who";
import { type FormSpec, openForm } from "./form";
import { modeOptions } from "./roll-dialog";

export interface RequestDialog<State> extends Pick<
  FormSpec<State>,
  "ruleSet" | "template" | "state" | "view" | "actions" | "changed"
> {
  /** Those to tick at first. */
  targets: Actor[];
  accepts(actor: Actor): boolean;
  /** Whether it has a difficulty that the GM may hide. */
  hideable?: boolean;
  /** Posts the request card, with these facts and options among its own. */
  post(state: State, facts: Pick<Facts, "asks" | "hidden">, options: PostOptions): unknown;
}

/** A private request is shown to those it asks. One to anyone is shown to all, whatever becomes of its answers. */
export function requesting(actors: Actor[], mode: Mode = "public", hidden = false) {
  const shownTo = audience(mode === "public" || !actors.length ? "public" : "gm", actors.flatMap(ownersOf));
  return { facts: { asks: asking(actors.map(whoIs), mode), hidden }, options: { audience: shownTo } };
}

/** Adds what all the GM's request dialogs share: who is asked, how they roll, and whether the difficulty is hidden. */
export function openRequestDialog<State extends object>(dialog: RequestDialog<State>): Promise<void> {
  const { ruleSet, accepts, hideable } = dialog;
  const ticked = (actors: Actor[]) => Object.fromEntries(actors.map(({ uuid }) => [slug(uuid), true]));
  const shared: { to: Record<string, boolean>; mode: Mode; hidden: boolean } = {
    to: ticked(dialog.targets),
    mode: "public",
    hidden: false,
  };
  const state = Object.assign(dialog.state, shared);
  const id = foundry.utils.randomID();
  const candidates = () => targetable(accepts).sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
  return openForm({
    ...dialog,
    id: `request-${ruleSet}`,
    title: t("request.title", { name: t(`${ruleSet}.name`) }),
    topic: `${ruleSet}Request`,
    width: 480,
    verb: t("request.post"),
    state,
    footer: "kit/request-options",
    view: () => ({
      ...dialog.view(state),
      hideable,
      modes: modeOptions(["public", "gm", "blind"]),
      candidates: candidates().map((actor) => ({
        name: `to.${slug(actor.uuid)}`,
        label: whoIs(actor).name,
        value: state.to[slug(actor.uuid)],
      })),
    }),
    actions: {
      ...dialog.actions,
      party: () => (state.to = ticked(party(accepts))),
    },
    submit() {
      const asked = candidates().filter(({ uuid }) => state.to[slug(uuid)]);
      // A request for someone who has just left must not go out to anyone instead.
      const someoneLeft = asked.length < Object.values(state.to).filter(Boolean).length;
      state.to = ticked(asked);
      if (someoneLeft) throw new Refusal("why.gone", { name: t("someone") });
      const { facts, options } = requesting(asked, state.mode, state.hidden);
      return dialog.post(state, facts, { ...options, id });
    },
  });
}
