export const WINNERS = ["actor", "rival", "tie"] as const;
export type Winner = (typeof WINNERS)[number];

/** The actor's chances in a contest. */
export interface Odds {
  win: number;
  tie: number;
  lose: number;
}

export const winnerBy = (lead: number): Winner => (lead > 0 ? "actor" : lead < 0 ? "rival" : "tie");
