/** What a world comes to on the GM's page, in terms that no change of wording or layout touches. */
export const reading = (gm) =>
  gm.evaluate(() => {
    const tokens = game.scenes.current.tokens.map(({ name, actor }) => [name, actor]);
    const counters = [...game.actors.map((actor) => [actor.name, actor]), ...tokens].map(([name, { system }]) => {
      const bars = Object.keys(system.counters).filter((counter) => system.schema.has(counter));
      return [name, Object.fromEntries(bars.map((bar) => [bar, `${system[bar].value}/${system[bar].max}`]))];
    });
    const cards = [...document.querySelectorAll("#chat tercet-card:not([hidden])")].map((card) => {
      // An answer that is drawn inside its attack is read as a card of its own.
      const own = (selector) =>
        [...card.querySelectorAll(selector)].filter((each) => each.closest("tercet-card") === card);
      const all = (elements, read) => [...new Set([...elements].map(read))].sort().join(" ");
      // The two sides of an exchange are compared, so each is read with both totals.
      const exchange = card.parentElement.closest("tercet-card") ?? card;
      const shown = {
        faces: all(own("[data-face]"), ({ dataset }) => dataset.face),
        totals: all(exchange.querySelectorAll(".total"), ({ textContent }) => textContent),
        effects: all(own(".effect"), ({ dataset, classList }) => `${dataset.key.split(" ")[0]}:${classList[1]}`),
      };
      return [card.dataset.card, shown];
    });
    return { counters: Object.fromEntries(counters), cards: Object.fromEntries(cards) };
  });
