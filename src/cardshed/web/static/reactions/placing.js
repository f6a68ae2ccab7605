/** Finds a reaction somewhere to float that hides nothing that a player needs. */

/** @typedef {{x: number, y: number, size: number, rise: number}} Path From its lowest place. */

const NEEDED = `.prompt, .news span, .bubble, .bar h1, .panel, .count, .standing, .name, .own-name,
  .reaction, .card:not(.held .card), button, .floating`;
/** From a seat's middle, in steps of half a seat and half a picture. The last is on the face. */
const PLACES = [
  [0, -1],
  [0.85, -0.6],
  [-0.85, -0.6],
  [1, 0],
  [-1, 0],
  [1.2, 0.3],
  [-1.2, 0.3],
  [0, 0],
];

/**
 * The largest clear path beside a seat, or failing that the one that hides least.
 * @param {Element | null} seat
 * @returns {Path}
 */
export function clearPath(seat) {
  const needed = [...document.querySelectorAll(NEEDED)].map((it) => it.getBoundingClientRect());
  const paths = seat ? besideSeat(seat.getBoundingClientRect()) : downTheEdges();
  const hidden = paths.map((path) => needed.reduce((sum, box) => sum + overlap(path, box), 0));
  return paths[hidden.indexOf(Math.min(...hidden))];
}

/** @param {DOMRect} seat */
function besideSeat({ x, y, width, height }) {
  const shapes = [
    [1.3, 0.5],
    [1.1, 0.25],
    [0.85, 0.15],
    [0.65, 0.08],
  ];
  return shapes.flatMap(([scale, climb]) => {
    const size = Math.max(24, width * scale);
    const reach = (width + size) / 2;
    return PLACES.map(([across, down]) =>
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
