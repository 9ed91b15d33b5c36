/** The order of a round. It knows nothing of Foundry, so that it can be tested alone. */

/** Task and Doubles go round twice. A combat with neither goes round once, and that is `acting`. */
export type Phase = "declaring" | "resolving" | "acting";

/** What a rule set says of a combatant, from this round's cards. Higher ranks go first, and are the same for every user. */
export interface TrackerEntry {
  /** Whether they have rolled their deed of the round. */
  declared: boolean;
  declareRank: number;
  /** Of a declared deed. Null if it does nothing, and so has no turn. */
  resolveRank: number | null;
  /** For their row, as far as this user may know. */
  note: string;
}

export interface Fighter extends Omit<TrackerEntry, "note"> {
  id: string;
  name: string;
  isPlayers: boolean;
  isDown: boolean;
}

/** Below any total. Those who have not declared get a last call, after every deed. */
const LAST_CALL = -1e7;

export function rankIn(phase: Phase, { declared, declareRank, resolveRank }: Fighter): number {
  if (phase !== "resolving") return declareRank;
  return declared ? (resolveRank ?? LAST_CALL - 1) : LAST_CALL;
}

export function hasTurnIn(phase: Phase, { isDown, declared, resolveRank }: Fighter): boolean {
  if (isDown) return false;
  if (phase === "declaring") return !declared;
  return phase === "acting" || !declared || resolveRank !== null;
}

/** Sorts all but the first `settled`, who have had their turn or are having it. Those who are down go last. */
export function inOrder(phase: Phase, fighters: Fighter[], settled = 0): Fighter[] {
  const compare = (a: Fighter, b: Fighter) =>
    Number(a.isDown) - Number(b.isDown) ||
    rankIn(phase, b) - rankIn(phase, a) ||
    b.declareRank - a.declareRank ||
    Number(b.isPlayers) - Number(a.isPlayers) ||
    a.name.localeCompare(b.name, "en", { numeric: true }) ||
    a.id.localeCompare(b.id, "en");
  return [...fighters.slice(0, settled), ...fighters.slice(settled).sort(compare)];
}

/** The index of the next to have a turn, or -1 if the phase is over. */
export const nextTurnIn = (phase: Phase, fighters: Fighter[], turn: number): number =>
  fighters.findIndex((fighter, index) => index > turn && hasTurnIn(phase, fighter));

/** Those who would lose their turn if the round ended now. Whoever has let their last call pass has not. */
export function stillToAct(phase: Phase, fighters: Fighter[], turn: number): Fighter[] {
  const isOwed = ({ isDown, declared }: Fighter, index: number) =>
    !isDown && !declared && (phase === "declaring" || index > turn);
  return fighters.filter(isOwed);
}
