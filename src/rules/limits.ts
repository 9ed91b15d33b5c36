/** The most the system accepts: dice a side, points either way, Outcomes, and characters of text. */
export const LIMITS = { dice: 200, points: 9999, outcomes: 12, name: 200, narration: 5000 } as const;
