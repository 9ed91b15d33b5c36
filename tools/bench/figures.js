// How figures are taken and worded.

/**
 * @typedef {object} Figure
 * @property {string} what
 * @property {string} figure
 * @property {string} budget
 * @property {boolean} holds
 * @property {string[]} details
 */

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/**
 * Samples the sides in turn, so that a busy moment falls on all alike. The order is reversed every other round.
 * @template Side, Sample
 * @param {Side[]} sides
 * @param {{ warmUps: number, rounds: number }} counts
 * @param {(side: Side) => Sample | Promise<Sample>} sample
 * @returns {Promise<(side: Side) => Sample[]>} Gives a side's samples, without the warm-ups.
 */
export async function interleave(sides, { warmUps, rounds }, sample) {
  /** @type {Map<Side, Sample[]>} */
  const samples = new Map(sides.map((side) => [side, []]));
  for (let round = -warmUps; round < rounds; round++) {
    for (const side of round % 2 ? sides.toReversed() : sides) {
      const taken = await sample(side);
      if (round >= 0) samples.get(side)?.push(taken);
    }
  }
  return (side) => samples.get(side) ?? [];
}

/** @param {number} bytes */
export const kB = (bytes) => `${(bytes / 1000).toFixed(2)} kB`;

/** @param {number} bytes */
export const MB = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

/** @param {number} milliseconds */
export const ms = (milliseconds) => `${milliseconds.toFixed(1)} ms`;

/** @param {number} ratio */
export const times = (ratio) => `${ratio.toFixed(2)} x`;

/**
 * One figure for several pairs of timings: the worst of their ratios.
 * @param {string} what
 * @param {number} most
 * @param {{ name: string, time: number, base: number }[]} pairs
 * @returns {Figure}
 */
export function worstRatio(what, most, pairs) {
  const worst = Math.max(...pairs.map(({ time, base }) => time / base));
  return {
    what,
    figure: times(worst),
    budget: `${most} x`,
    holds: worst <= most,
    details: pairs.map(({ name, time, base }) => `${name}: ${times(time / base)}, ${ms(time)} against ${ms(base)}`),
  };
}
