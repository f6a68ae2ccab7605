/** Keys on the board: the arrows move among what can be used, Space slaps, and Escape undoes a pick. */

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const DRUMMING_MS = 1000;

let usingKeys = false;

addEventListener("pointerdown", () => {
  usingKeys = false;
});
addEventListener("keydown", ({ target }) => {
  usingKeys ||= !(target instanceof HTMLInputElement);
});

/** Whether the player is at a keyboard, and so wants the focus on what can be played. */
export function isUsingKeys() {
  return usingKeys;
}

/**
 * @param {HTMLElement} root
 * @param {() => ((event: Event) => void) | undefined} slapper How to slap now, if at all.
 * @param {() => void} putBack
 * @param {AbortSignal} signal
 */
export function listenToKeys(root, slapper, putBack, signal) {
  let slapping = false;
  let drummedAt = -Infinity;

  /**
   * Space works a control as usual, but in a race it slaps wherever the focus is.
   * @param {KeyboardEvent} event
   * @param {HTMLElement} target
   */
  function onSpace(event, target) {
    const slap = slapper();
    const onControl = target.matches("button:not(.slap-target), a, summary");
    if (event.type === "keydown" && !event.repeat) {
      slapping = Boolean(slap && (!onControl || root.querySelector(".racing")));
      // Drumming on a card is no early slap, so it must not win the race either.
      if (!slapping && target.matches("[aria-disabled=true]")) drummedAt = event.timeStamp;
      if (slapping && event.timeStamp - drummedAt > DRUMMING_MS) slap?.(event);
    }
    if (slapping) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest("dialog, input, select, textarea")) return;
    if (event.key === " ") return onSpace(event, target);
    const onTable = root.contains(target) && !target.closest(".hand-panel");
    if (event.type !== "keydown" || (target.matches("button, a") && !onTable)) return;
    if (event.key === "Escape") putBack();
    if (event.key in STEPS) {
      event.preventDefault();
      step(root, target, Reflect.get(STEPS, event.key));
    }
  }
  addEventListener("keydown", onKey, { signal });
  addEventListener("keyup", onKey, { signal });
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} from
 * @param {number} way
 */
function step(root, from, way) {
  const stops = [...root.querySelectorAll("button")].filter(
    (button) => button === from || button.matches(".usable"),
  );
  const here = stops.indexOf(/** @type {HTMLButtonElement} */ (from));
  stops.at((here + way) % stops.length)?.focus();
}
