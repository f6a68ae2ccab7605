/** Finds a reaction somewhere to float that hides nothing that a player needs. */

/** @typedef {{x: number, y: number, size: number, rise: number}} Path From its lowest place. */

const NEEDED = `.prompt, .news span, .bubble, .bar > *, .panel, .portrait, .count, .name, .own-name,
  .reaction, .card:not(.held .card), button, .floating`;
/** From a seat's middle, in steps of half a seat and half a picture. */
const BESIDE = [
  [0, -1],
  [0.85, -0.6],
  [-0.85, -0.6],
  [1, 0],
  [-1, 0],
];
/** Where seats are crowded it goes on the face, clear of the count, so that it is plain whose. */
const ON_THE_FACE = [
  [-0.15, -0.15],
  [-0.3, -0.15],
  [-0.15, -0.3],
  [-0.3, -0.3],
  [-0.5, 0],
  [0, -0.5],
];
/** The picture's size in seats, its climb in pictures, and its places. The best come first. */
const CHOICES = /** @type {const} */ ([
  [1.3, 0.5, BESIDE],
  [1.1, 0.25, BESIDE],
  [0.9, 0.15, ON_THE_FACE],
  [0.7, 0.1, ON_THE_FACE],
  [0.55, 0, ON_THE_FACE],
]);
const SMALLEST = 20;
/** Square pixels. A round picture's corners hide nothing. */
const SLACK = 20;

/**
 * The largest clear path beside a seat, or failing that the one that hides least.
 * @param {Element | null} seat
 * @returns {Path}
 */
export function clearPath(seat) {
  const needed = [...document.querySelectorAll(NEEDED)]
    .filter((it) => it !== seat)
    .map((it) => it.getBoundingClientRect());
  const paths = seat ? besideSeat(seat.getBoundingClientRect()) : downTheEdges();
  const hidden = paths.map((path) => needed.reduce((sum, box) => sum + overlap(path, box), 0));
  const least = Math.max(SLACK, Math.min(...hidden));
  return paths[hidden.findIndex((area) => area <= least)];
}

/** @param {DOMRect} seat */
function besideSeat({ x, y, width, height }) {
  return CHOICES.flatMap(([scale, climb, places]) => {
    const size = Math.max(SMALLEST, width * scale);
    const reach = (width + size) / 2;
    return places.map(([across, down]) =>
      onScreen({
        x: x + (width - size) / 2 + across * reach,
        y: y + (height - size) / 2 + down * reach,
        size,
        rise: size * climb,
      }),
    );
  });
}

function downTheEdges() {
  const size = Math.max(44, Math.min(innerWidth, innerHeight) / 10);
  const heights = [0.4, 0.3, 0.5, 0.2, 0.6, 0.1, 0.7, 0.8, 0.9];
  return heights.flatMap((share) =>
    [0, innerWidth].map((x) => onScreen({ x, y: innerHeight * share, size, rise: size / 3 })),
  );
}

/** @param {Path} path */
function onScreen({ x, y, size, rise }) {
  return {
    x: Math.max(2, Math.min(x, innerWidth - size - 2)),
    y: Math.max(rise, Math.min(y, innerHeight - size)),
    size,
    rise,
  };
}

/**
 * @param {Path} path
 * @param {DOMRect} box
 */
function overlap({ x, y, size, rise }, box) {
  const across = Math.min(x + size, box.right) - Math.max(x, box.left);
  const down = Math.min(y + size, box.bottom) - Math.max(y - rise, box.top);
  return Math.max(0, across) * Math.max(0, down);
}
