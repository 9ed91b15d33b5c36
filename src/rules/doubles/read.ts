import * as check from "../check";
import { LIMITS } from "../limits";
import { showing } from "../numbers";
import { FEWEST_DICE, handful, type Settings } from "./pool";

export interface Throw {
  result: number;
  nudges: number;
  shortfall: number;
}

/** A bonus below 0 takes nudges away, as far as there are any. */
export const nudgesFrom = (earned: number, settings: Settings = {}): number =>
  Math.max(0, earned + check.points("bonusNudges", settings.bonusNudges ?? 0));

/** D5-D7. `faces` holds exactly the dice that a pool of this size throws. */
export function read(faces: readonly number[], pool?: number, settings?: Settings): Throw {
  const { length } = check.faces("faces", faces);
  const { dice, freeNudges, shortfall } = handful(pool === undefined ? length : pool, settings);
  check.faces("faces", faces, dice);
  const result = [5, 4, 3, 2, 1].find((face) => showing(faces, face) > 1) ?? 0;
  return { result, nudges: nudgesFrom(showing(faces, 6) + freeNudges, settings), shortfall };
}

export function checkThrow(name: string, roll: Throw): Throw {
  const { result, nudges, shortfall } = check.object(name, roll);
  return {
    result: check.whole(`${name}.result`, result, 0, 5),
    nudges: check.dice(`${name}.nudges`, nudges),
    shortfall: check.whole(`${name}.shortfall`, shortfall, 0, FEWEST_DICE + LIMITS.points),
  };
}
