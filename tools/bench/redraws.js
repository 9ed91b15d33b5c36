// Which cards in a full log change, for each roll and click of the scene.
import { playScene } from "./scene.js";
import { SMALL } from "./worlds.js";

/** @type {import("./bench.js").Budget} */
export async function redraws(bench) {
  const world = await bench.campaign(SMALL);
  const seat = await bench.join(await bench.serve(world));
  const shown = await seat.call("watchLog");
  /** @type {{ name: string, own: number, others: number }[]} */
  const moves = [];
  await playScene(seat, world.Actor, async (name, move) => {
    const request = await seat.call("requestOf", await move());
    const redrawn = await Promise.all((await seat.call("takeRedrawn")).map((id) => seat.call("requestOf", id)));
    const own = redrawn.filter((id) => id === request).length;
    if (!own) throw new Error(`"${name}" was not seen to redraw its own card.`);
    moves.push({ name, own, others: redrawn.length - own });
  });
  const strays = moves.filter(({ others }) => others);
  return {
    what: "Cards redrawn by one change",
    figure: `at most ${Math.max(...moves.map(({ own }) => own))} of its request, and ${Math.max(...moves.map(({ others }) => others))} others`,
    budget: "only those of its request",
    holds: !strays.length,
    details: [
      `${moves.length} rolls and clicks, in a log that began with ${shown} cards`,
      ...strays.map(({ name, others }) => `${name}: ${others} others`),
    ],
  };
}
