/** The events that all games share. A scene moves cards about the view, and decides nothing. */

/** @satisfies {Record<string, import("./drawing.js").Scene>} */
export const SCENES = {
  async deal(stage, { view }) {
    const sizes = view.hand_sizes;
    const empty = { hand: view.hand && [], hand_sizes: sizes.map(() => 0), pile: [], turn: -1 };
    stage.view = { ...structuredClone(view), ...empty };
    stage.draw();
    stage.sound("sweep");
    const deck = stage.spot(".deck");
    await Promise.all(
      sizes.map(async (size, seat) => {
        const manner = { delay: (seat * 600) / sizes.length };
        await stage.fly(backs(Math.min(size, 5)), deck, stage.hand(seat), manner);
        stage.give(seat, (seat === stage.seat && view.hand) || backs(size));
      }),
    );
    await stage.fly(view.pile, stage.spot(".deck"), stage.spot(".pile"));
    stage.view.pile = [...view.pile];
  },

  play(stage, { seat, cards = [] }) {
    const start = stage.hand(seat, cards[0]);
    stage.take(seat, cards);
    return stage.toPile(cards, start);
  },

  async draw(stage, { seat, count, cards }) {
    stage.view.draw_size -= count;
    stage.draw();
    const drawn = cards ?? backs(count);
    await stage.fly(drawn, stage.spot(".deck"), stage.hand(seat, cards?.[0]), { ms: 220 });
    stage.give(seat, drawn);
  },

  end: (stage) => stage.hold(500),
};

/** @param {number} count */
export function backs(count) {
  return Array.from({ length: count }, () => null);
}
