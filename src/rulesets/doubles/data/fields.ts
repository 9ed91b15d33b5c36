/** Fields that several of Doubles' models share. */
import { int } from "../../../foundry/fields";
import { BEST_WEAPON, HIGHEST_PAIR } from "../config";

export const difficultyField = (initial?: number) => int(1, HIGHEST_PAIR, initial);

export const weaponField = () => int(0, BEST_WEAPON);
