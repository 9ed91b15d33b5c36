export const SYSTEM = "tercet";

export const isGM = (): boolean => game.user.isGM;
