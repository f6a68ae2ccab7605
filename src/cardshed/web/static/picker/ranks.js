/** The ranks with their marks, and the powers that the one which was tapped can be given. */

/** @import { Declared, Power, Rank } from "./declared.js" */
/** @import { Choosing } from "./rule_controls.js" */
import { cardsOf } from "../board/cards.js";
import { icon } from "../lib/art.js";
import { find, h } from "../lib/dom.js";
import { label } from "../lib/labels.js";
import { choice } from "../room/controls.js";
import { otherHolders, powerOf, withPower, withPowerMoved } from "./declared.js";
import { ruleControls } from "./rule_controls.js";

/**
 * @param {Declared} declared
 * @param {Rank} rank
 * @param {string} mark
 */
export const faceOf = ({ faces }, { card }, mark) =>
  cardsOf(faces, { [faces.markKey(card)]: mark }).face(card);

/**
 * @param {Declared} declared
 * @param {string} mark
 */
const nameOfMark = ({ words }, mark) => (mark ? label(`ui-mark-${mark}`) : words.normal);

export class RankPicker {
  /** @type {Rank | undefined} */
  #open;
  /** What the last tap took from other ranks. @type {{rank: Rank, power: Power}[]} */
  #taken = [];
  /**
   * The powers held since the last preset. One that is given back is as it was before.
   * @type {Set<Power | undefined>}
   */
  #seen = new Set();

  get isOpen() {
    return this.#open !== undefined;
  }

  /** The rules that the open rank's panel shows. */
  get rules() {
    return this.#open?.rules ?? [];
  }

  close() {
    this.#open = undefined;
    this.#taken = [];
  }

  startAfresh() {
    this.close();
    this.#seen.clear();
  }

  /**
   * @param {Choosing} choosing
   * @param {() => void} redraw
   */
  draw(choosing, redraw) {
    const { declared, values } = choosing;
    for (const rank of declared.ranks) this.#seen.add(powerOf(rank, values));
    const own = this.#open && powerOf(this.#open, values);
    // The table may have refused the tap, or its rules have been changed since.
    const taken = this.#taken.filter(
      ({ rank, power }) => power.mark === own?.mark && !powerOf(rank, values),
    );
    const options = declared.ranks.map((rank) => {
      const mark = powerOf(rank, values)?.mark ?? rank.fixed_mark;
      const spoken = h("span.unseen", {}, `${rank.spoken}: ${nameOfMark(declared, mark)}`);
      const lost = taken.some((it) => it.rank === rank);
      const props = { "data-rank": rank.name, "data-mark": mark, class: { lost } };
      return { value: rank.name, text: [faceOf(declared, rank, mark), spoken], props };
    });
    /** @param {string | undefined} name */
    const open = (name) => {
      this.close();
      this.#open = declared.ranks.find((rank) => rank.name === name);
      redraw();
      reveal();
    };
    return [
      choice("rank", declared.words.ranks, options, this.#open?.name, open, "ranks"),
      this.#open && this.#panel(choosing, this.#open, taken),
    ];
  }

  /**
   * @param {Choosing} choosing
   * @param {Rank} rank
   * @param {{rank: Rank, power: Power}[]} taken
   */
  #panel(choosing, rank, taken) {
    const { declared, values, choose } = choosing;
    const own = powerOf(rank, values);
    const rule = declared.rules.find(({ name }) => name === own?.rule);
    const does = rule?.values.find(({ value }) => value === own?.value)?.text ?? rank.text;
    const marks = rank.powers.length ? [...new Set(["", ...rank.powers.map((it) => it.mark)])] : [];
    const buttons = marks.map((mark) => this.#powerButton(choosing, rank, mark));
    const news = [does, ...taken.map((it) => it.rank.lost)].join(" ");
    // One rule can name only one rank, but a rank's own rule can give the same power again.
    const spare = taken.find(({ power }) => power.rule !== own?.rule);
    const keep = () => {
      find(document, ".power[aria-pressed=true]")?.focus({ preventScroll: true });
      if (spare) choose(withPower(values, spare.rank, spare.power));
    };
    return h(
      "div.rank-panel",
      { role: "group", "aria-labelledby": "rank-title" },
      h("h3", { id: "rank-title" }, rank.title),
      buttons.length > 0 && h("div.powers", {}, buttons),
      h("p", { role: "status" }, news),
      spare && h("button.button", { onclick: keep }, declared.words["keep-both"]),
      ruleControls(choosing, rank.rules),
    );
  }

  /**
   * These are not radio buttons, since an arrow key would take each power that it passed.
   * @param {Choosing} choosing
   * @param {Rank} rank
   * @param {string} mark
   */
  #powerButton({ declared, values, choose }, rank, mark) {
    const chosen = (powerOf(rank, values)?.mark ?? "") === mark;
    const holders = chosen ? [] : otherHolders(declared, values, rank, mark);
    const onclick = () => {
      if (chosen) return;
      this.#taken = holders.map((it) => ({
        rank: it,
        power: /** @type {Power} */ (powerOf(it, values)),
      }));
      const moved = withPowerMoved(declared, values, rank, mark);
      const power = powerOf(rank, moved);
      choose(this.#seen.has(power) ? moved : { ...moved, ...power?.alone });
      reveal();
    };
    const where = holders.map((it) => h("small.muted", {}, " ", it.holds));
    return h(
      "button.power",
      { key: mark, "data-power": mark, "aria-pressed": chosen, onclick },
      h("span.disc", { class: { plain: !mark } }, mark && icon(mark)),
      h("span.says", {}, nameOfMark(declared, mark), where),
    );
  }
}

/** On a short screen the panel may be below the fold. */
const reveal = () => find(document, ".rank-panel")?.scrollIntoView({ block: "nearest" });
