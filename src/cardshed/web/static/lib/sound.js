/** Sounds and vibration, made on the spot. One switch mutes both. */

import { recall, remember } from "./storage.js";

/** Each cue's notes in hertz, the seconds between them, its wave, and its vibration in ms. */
const CUES = /** @type {const} */ ({
  card: { notes: [210], step: 0.04, wave: "triangle", buzz: [] },
  refused: { notes: [180, 150], step: 0.07, wave: "triangle", buzz: [25] },
  turn: { notes: [659, 880], step: 0.11, wave: "sine", buzz: [70] },
  slap: { notes: [988, 494], step: 0.04, wave: "square", buzz: [140] },
  hit: { notes: [130, 80], step: 0.03, wave: "square", buzz: [20] },
  sweep: { notes: [520, 440, 350, 260], step: 0.05, wave: "triangle", buzz: [] },
  win: {
    notes: [523, 659, 784, 1047, 784, 1047],
    step: 0.13,
    wave: "triangle",
    buzz: [90, 60, 220],
  },
});

/** @type {AudioContext | undefined} */
let audio;
let touched = false;

// Browsers allow sound and vibration only after a touch, and suspend sound when a phone sleeps.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, wake, { capture: true });
}

function wake() {
  touched = true;
  if (isMuted() || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function isMuted() {
  return recall("muted", false);
}

export function toggleMute() {
  remember("muted", !isMuted());
  wake();
}

/** @param {keyof typeof CUES} name */
export function cue(name) {
  if (!touched || isMuted()) return;
  const { notes, step, wave, buzz } = CUES[name];
  if (buzz.length) navigator.vibrate?.([...buzz]);
  if (audio?.state !== "running") return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * step;
    const end = start + step * 2.5;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(wave === "square" ? 0.1 : 0.22, start);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
