import * as check from "../check";
import { times } from "../numbers";
import { checkFight, type Deed, type Fight, type Random, rehearse as play, throwDice } from "../rehearsal";
import type { Tally } from "../tally";
import { compare, type Ties, verdict } from "./compare";
import { damage, down } from "./damage";
import { type Adjustment, pool, shortcut } from "./pool";
import { acts } from "./scene";
import { critical, type Kind, read, type Side } from "./side";

export interface Fighter {
  /** The Core Dice that they have left. */
  core: number;
  stats?: Readonly<Record<string, number>>;
  /** What they add to a physical attack, and to a defence against one. */
  attack?: readonly Adjustment[];
  defence?: readonly Adjustment[];
}

export interface RehearsalSettings {
  allPoints?: boolean;
  shortcut?: number;
  ties?: Ties;
}

interface Handful {
  rolled: number;
  pairs: number;
  points: number;
}

/** The pools are by the number of Core Dice that are left. */
interface Prepared extends Pick<Fighter, "core" | "stats"> {
  attacks: Handful[];
  defences: Handful[];
}

type State = Prepared & { isUp: boolean };

function prepare(name: string, fighter: Fighter, settings: RehearsalSettings): Prepared {
  const { core, stats = {}, attack = [], defence = [] } = check.object(name, fighter);
  const handfuls = (adjustments: readonly Adjustment[]) =>
    times(check.dice(`${name}.core`, core) + 1, (left) => {
      const { dice, points } = pool({ core: left, adjustments }, settings);
      return { ...shortcut(dice, settings.shortcut), points };
    });
  return { core, stats: check.object(`${name}.stats`, stats), attacks: handfuls(attack), defences: handfuls(defence) };
}

function roll(handful: Handful | undefined, kind: Kind, random: Random): Side {
  const { rolled = 0, pairs, points } = handful ?? {};
  const faces = throwDice(rolled, random);
  return { faces, again: critical(faces) ? throwDice(rolled, random) : undefined, pairs, points, kind };
}

function strike(attack: Side, victim: State, random: Random, settings: RehearsalSettings): void {
  const { winner, difference } = compare(roll(victim.defences[victim.core], "character", random), attack);
  if (verdict(winner, { rival: "attacker" }, settings) !== "failure") return;
  const blow = damage({ difference: Math.max(1, -difference), core: victim.core, stats: victim.stats });
  victim.core -= blow.onCore;
  victim.isUp = !blow.knockout && !down(victim.core);
}

/** T15: all roll, and the deeds resolve from the highest total down. */
function playRound(deeds: Deed<State>[], random: Random, settings: RehearsalSettings): number {
  const rolled = deeds.map(({ by, on }) => {
    const attack = roll(by.attacks[by.core], "attacker", random);
    return { by, on, attack, total: read(attack).total };
  });
  let attacks = 0;
  for (const { by, on, attack, total } of rolled.sort((a, b) => b.total - a.total)) {
    if (!by.isUp || !on.isUp || !acts(total)) continue;
    strike(attack, on, random, settings);
    attacks++;
  }
  return attacks;
}

/** Everyone attacks once a round, and defends against every attack. No one spends anything, or puts damage on a Stat. */
export function rehearse(fight: Fight<Fighter>, random: Random, settings: RehearsalSettings = {}): Tally {
  check.object("settings", settings);
  const game = {
    start: ({ core, stats, attacks, defences }: Prepared): State => ({
      core,
      stats,
      attacks,
      defences,
      isUp: core > 0,
    }),
    playRound: (deeds: Deed<State>[]) => playRound(deeds, random, settings),
  };
  return play(
    game,
    checkFight(fight, (name, fighter) => prepare(name, fighter, settings)),
    random,
  );
}
