export const WINNERS = ["actor", "rival", "tie"] as const;
export type Winner = (typeof WINNERS)[number];

/** The actor's chances in a contest. */
export interface Odds {
  win: number;
  tie: number;
  lose: number;
}

export function winnerBy(lead: number): Winner {
  if (lead > 0) return "actor";
  return lead < 0 ? "rival" : "tie";
}
