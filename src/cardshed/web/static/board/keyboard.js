/** Keys on the board: the arrows move among what can be used, and Space slaps. */

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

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
 * @param {() => ((event: Event) => void) | undefined} slapper What Space does now, if anything.
 * @param {AbortSignal} signal
 */
export function listenToKeys(root, slapper, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest("dialog, input, select, textarea")) return;
    const onTable = root.contains(target) && !target.closest(".hand-panel");
    const elsewhere = target.matches("button, a") && !onTable;
    const slap = slapper();
    if (event.key === " " && slap && (!elsewhere || root.querySelector(".racing"))) {
      event.preventDefault();
      if (event.type === "keydown" && !event.repeat) slap(event);
    } else if (event.type === "keydown" && event.key in STEPS && !elsewhere) {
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
