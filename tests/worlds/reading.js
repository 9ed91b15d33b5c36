/** What a world comes to on the GM's page, in terms that no change of wording or layout touches. */
export const reading = (gm) =>
  gm.evaluate(() => {
    const tokens = game.scenes.current.tokens.map(({ name, actor }) => [name, actor]);
    const counters = [...game.actors.map((actor) => [actor.name, actor]), ...tokens].map(([name, { system }]) => {
      const bars = Object.keys(system.counters).filter((counter) => system.schema.has(counter));
      return [name, Object.fromEntries(bars.map((bar) => [bar, `${system[bar].value}/${system[bar].max}`]))];
    });
    const cards = [...document.querySelectorAll("#chat tercet-card")].map((card) => {
      const all = (selector, read) => [...new Set([...card.querySelectorAll(selector)].map(read))].sort().join(" ");
      const shown = {
        faces: all("[data-face]", ({ dataset }) => dataset.face),
        totals: all(".total", ({ textContent }) => textContent),
        effects: all(".effect", ({ dataset, classList }) => `${dataset.key.split(" ")[0]}:${classList[1]}`),
      };
      return [card.dataset.card, shown];
    });
    return { counters: Object.fromEntries(counters), cards: Object.fromEntries(cards) };
  });
