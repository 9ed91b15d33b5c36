export const SYSTEM = "tercet";

/** Tells this browser tab from any other, of the same user or not. */
export const TAB_ID = foundry.utils.randomID();

export const isGM = (): boolean => game.user.isGM;
