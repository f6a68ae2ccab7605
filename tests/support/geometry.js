/** What cannot be read or reached on a page on felt, as a list of sentences. */
// biome-ignore lint/correctness/noUnusedVariables: geometry.py calls it
function geometryFaults() {
  const faults = [];
  const page = document.documentElement;
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const box = (element) => element.getBoundingClientRect();
  const name = (element) =>
    `${element.localName}.${element.classList[0] ?? ""} "${element.textContent.trim().slice(0, 24)}"`;
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);

  function isShown(element) {
    const spokenOnly = ".unseen, .air, .sprites, .celebration, .bar[data-narrow] h1";
    return element.checkVisibility({ visibilityProperty: true }) && !element.closest(spokenOnly);
  }

  if (page.scrollWidth > page.clientWidth) faults.push(`sideways: ${page.scrollWidth} wide`);

  for (const pile of all("[data-zone=pile], .heap-pile .laid:last-child")) {
    if (pile.offsetWidth < 40) faults.push(`small pile: ${pile.offsetWidth} wide`);
  }

  const names = all(".seat .name").map((element) => element.textContent);
  if (new Set(names).size < names.length) faults.push(`names alike: ${names}`);

  // Words are inside whatever would clip them or gives them their background.
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: holder } = walker.currentNode;
    if (!data.trim() || !isShown(holder) || holder.closest(".own-name")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const words = range.getBoundingClientRect();
    const { fontSize, textTransform, letterSpacing } = getComputedStyle(holder);
    // A line's box includes room for marks above and below that its letters may not use.
    const slack = Number.parseFloat(fontSize) * 0.35;
    if (Number.parseFloat(fontSize) < 11) faults.push(`small text: ${name(holder)}`);
    if (holder.closest("bdi, .prompt, .news") && textTransform + letterSpacing !== "nonenormal") {
      faults.push(`restyled: ${name(holder)}`);
    }
    let scrolls = false;
    for (const outer of ancestors(holder)) {
      const { overflowY } = getComputedStyle(outer);
      const frames = outer === holder ? "" : ", .panel";
      scrolls ||= overflowY === "auto";
      if (outer.matches(".chances-table")) break;
      if (overflowY === "visible" && !outer.matches(`body, .button, p${frames}`)) continue;
      const { left, right, top, bottom } = box(outer);
      const across = Math.max(left - words.left, words.right - right);
      const down = scrolls ? 0 : Math.max(top - words.top, words.bottom - bottom);
      if (across > 1 || down > slack) faults.push(`cut: ${name(holder)} by ${name(outer)}`);
    }
  }

  const needed = all(`.prompt, .news span, .bubble, .slap-note, .name, .reaction, .portrait, .row,
    .deck, .pile, .sign, .stack, .button, h1, .hand-panel > *, .heap, .holding h2`).map((part) => {
    const scroller = part.closest(".middle, .replay-scroll");
    return { part, scroller, ...box(part).toJSON() };
  });
  for (const part of [...needed.map((it) => it.part), ...all(".standing")]) {
    const { left, right } = box(part);
    if (left < -1 || right > page.clientWidth + 1) faults.push(`off: ${name(part)}`);
  }
  needed.forEach((a, index) => {
    for (const b of needed.slice(index + 1)) {
      if (a.scroller !== b.scroller || a.part.contains(b.part)) continue;
      // A lifted card rises a little over the cards behind it.
      if (a.part.matches(".stack, .own-row") && b.part.matches(".stack")) continue;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) > 2) faults.push(`covered: ${name(a.part)}, ${name(b.part)}`);
    }
  });

  const scrolled = [page, ...all(".replay-scroll")].map((part) => [part, part.scrollTop]);
  for (const control of all("a[href], button, input, summary")) {
    if (control.closest("dialog") || getComputedStyle(control).display === "inline") continue;
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44) {
      faults.push(`small target: ${name(control)}`);
    }
    control.scrollIntoView({ block: "center", inline: "nearest" });
    const { x, y, width, height } = box(control);
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    const beside = control.matches(".slap-target") && hit?.closest(".centre");
    if (!control.contains(hit) && !beside) faults.push(`out of reach: ${name(control)}`);
  }
  for (const [part, top] of scrolled) part.scrollTop = top;
  return faults;
}
