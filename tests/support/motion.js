// Runs a table's page in pretend time: its socket is fed by the test, and the board's animations
// end when their time has come. So every frame is seen, however slow or busy the machine is.

const running = new Set();
const sent = [];
let socket;
let now = 0;
let delivered = 0;

const start = Date.now();
Date.now = () => start; // or a slow run would look like a dead connection

window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  constructor() {
    socket = this;
  }
  send(text) {
    sent.push(JSON.parse(text));
  }
  close() {}
};

const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  if (!this.matches(".board, .air *")) return animate.call(this, frames, timing);
  const animation = { left: timing.duration + (timing.delay ?? 0), playbackRate: 1 };
  animation.finished = new Promise((resolve) => {
    animation.finish = () => running.delete(animation) && resolve();
  });
  running.add(animation);
  return animation;
};

const all = (selector) => [...document.querySelectorAll(selector)];
const textOf = (selector) => document.querySelector(selector)?.textContent;
const isAsked = () => all(".board .usable, .prompt.urgent, .prompt.result").length > 0;

/** A card, as its face is drawn. */
function cardOf(face) {
  const drawn = [...face.querySelectorAll("use")].map((use) => use.getAttribute("href"));
  const [first, last] = [drawn[0], drawn.at(-1)].map((href) => href.split("-")[1]);
  if (drawn[0].startsWith("#rank")) return first + drawn[1].at(-1);
  if (first === last || last === "swap") return last;
  return `${first}-${last === "shapes" ? "switch" : last}`;
}

function frame() {
  return {
    at: now,
    delivered,
    moving: running.size > 0,
    prompt: textOf(".prompt"),
    ring: all(".in-turn").map((ring) => Number(ring.closest("[data-seat]").dataset.seat)),
    pile: all("[data-zone=pile] .card").map(cardOf),
    news: textOf(".news"),
    lit: all(".board .usable").map(({ dataset }) => dataset.card ?? dataset.move),
    spoken: all("[role=log] p").map((line) => line.textContent),
  };
}

/** Lets the page do all that it has to, and notes what would be painted. */
async function paint() {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  });
  if (all(".prompt").length) motion.frames.push(frame());
}

async function runUntil(time, done = () => false) {
  while (running.size && now < time && !done()) {
    const ends = [...running].map(({ left, playbackRate }) => left / playbackRate);
    const step = Math.min(time - now, ...ends);
    now += step;
    for (const animation of [...running]) {
      animation.left -= step * animation.playbackRate;
      if (animation.left < 1e-6) animation.finish();
    }
    await paint();
  }
}

async function deliver(messages) {
  for (const [time, message] of messages) {
    await runUntil(time);
    now = Math.max(now, time);
    if (message.view) delivered += 1;
    socket.onmessage({ data: JSON.stringify(message) });
    await paint();
  }
}

window.motion = {
  frames: [],
  deliver,

  /** Returns the time at which the player can act, or sees the result. */
  async untilAsked(messages) {
    await deliver(messages);
    await runUntil(Infinity, isAsked);
    if (!isAsked()) throw new Error(`nothing is asked: ${JSON.stringify(frame())}`);
    return now;
  },

  /** Taps as a beginner would: mostly the gold button or the lowest lit card. `luck` is 0 to 1. */
  async tap(messages, time, luck) {
    await deliver(messages);
    await runUntil(time);
    now = time;
    const move = () => sent.find(({ type }) => type === "move");
    for (const [which, where] of luck) {
      if (move()) break;
      const lit = all(".board .usable");
      const varied = which < 0.2 || lit[0].matches(".swatch, .choose-seat");
      const usual = all(".choices .primary")[0] ?? lit[0];
      (varied ? lit[Math.floor(where * lit.length)] : usual).click();
      await paint();
    }
    const made = move();
    sent.length = 0;
    return made;
  },
};
