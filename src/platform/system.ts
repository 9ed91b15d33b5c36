export const SYSTEM = "tercet";

/** The version of what the system stores. */
export const FORMAT = 1;

export const isGM = (): boolean => game.user.isGM;
