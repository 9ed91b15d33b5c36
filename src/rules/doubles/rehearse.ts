import * as check from "../check";
import { checkFight, type Deed, type Fight, type Random, rehearse as play, throwDice } from "../rehearsal";
import type { Tally } from "../tally";
import { attack } from "./conflict";
import { checkPool, handful, type Settings } from "./pool";
import { read, type Throw } from "./read";
import { type Resilience, RESILIENCES } from "./resilience";
import { usualDefence, usualHold } from "./split";

export interface Fighter {
  /** The whole pool of their attack, before any dice are held. */
  pool: number;
  weapon?: number;
  strikes?: Resilience;
  /** What they have left. One that is not given cannot be struck down. */
  resiliences: Partial<Record<Resilience, number>>;
}

interface State extends Required<Fighter> {
  isUp: boolean;
  held: number;
  /** The attacks on them this round that are still to come. */
  incoming: number;
}

function checkFighter(name: string, fighter: Fighter): Required<Fighter> {
  const { pool, weapon = 0, strikes = "health", resiliences } = check.object(name, fighter);
  for (const [key, left] of Object.entries(check.object(`${name}.resiliences`, resiliences))) {
    check.oneOf<string>(`${name}.resiliences`, key, RESILIENCES);
    check.count(`${name}.resiliences.${key}`, left);
  }
  return {
    pool: checkPool(`${name}.pool`, pool),
    weapon: check.whole(`${name}.weapon`, weapon, 0, 3),
    strikes: check.oneOf(`${name}.strikes`, strikes, RESILIENCES),
    resiliences,
  };
}

const start = ({ pool, weapon, strikes, resiliences }: Required<Fighter>): State => ({
  pool,
  weapon,
  strikes,
  resiliences: { ...resiliences },
  isUp: !Object.values(resiliences).includes(0),
  held: 0,
  incoming: 0,
});

const roll = (pool: number, random: Random, settings: Settings): Throw =>
  read(throwDice(handful(pool, settings).dice, random), pool, settings);

const diceRolled = ({ pool }: State) => pool - usualHold(pool);

function strike({ by, on }: Deed<State>, random: Random, settings: Settings): void {
  const dice = usualDefence({ pool: on.held, acted: true, attacks: on.incoming });
  on.held -= dice;
  const blow = roll(diceRolled(by), random, settings);
  const { damage } = attack(blow, dice ? roll(dice, random, settings) : null, {
    weapon: by.weapon,
    spent: blow.nudges,
  });
  const left = (on.resiliences[by.strikes] ?? Infinity) - damage;
  on.resiliences[by.strikes] = left;
  on.isUp = left > 0;
}

/** D10, D15: all split their pools, and the most dice rolled resolves first. */
function playRound(deeds: Deed<State>[], random: Random, settings: Settings): number {
  for (const { by, on } of deeds) {
    by.held = usualHold(by.pool);
    on.incoming++;
  }
  let attacks = 0;
  for (const deed of deeds.sort((a, b) => diceRolled(b.by) - diceRolled(a.by))) {
    if (deed.by.isUp && deed.on.isUp) {
      strike(deed, random, settings);
      attacks++;
    }
    deed.on.incoming--;
  }
  return attacks;
}

/** Everyone attacks once a round, holds the usual dice and shares them among the attacks, and puts every nudge into damage. */
export function rehearse(fight: Fight<Fighter>, random: Random, settings: Pick<Settings, "beyondLimits"> = {}): Tally {
  const { beyondLimits } = check.object("settings", settings);
  const game = { start, playRound: (deeds: Deed<State>[]) => playRound(deeds, random, { beyondLimits }) };
  return play(game, checkFight(fight, checkFighter), random);
}
