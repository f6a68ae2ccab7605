/** Stops a browser that is too old, and says so, before it can take a seat. Written in ES5. */

// biome-ignore lint/complexity/useArrowFunction: the oldest browsers have none
(function () {
  var recent =
    "structuredClone" in window &&
    "HTMLDialogElement" in window &&
    "ResizeObserver" in window &&
    "at" in Array.prototype &&
    CSS.supports("translate", "0") &&
    CSS.supports("aspect-ratio", "1") &&
    CSS.supports("selector(:focus-visible)");
  if (recent) return;

  var script = /** @type {HTMLElement} */ (document.querySelector("script[data-advice]"));
  var body = document.createElement("body");
  var main = body.appendChild(document.createElement("main"));
  main.appendChild(document.createElement("h1")).textContent = script.getAttribute("data-heading");
  main.appendChild(document.createElement("p")).textContent = script.getAttribute("data-advice");
  main.style.cssText = "max-width:30em;margin:0 auto;padding:1em 1.5em;font-size:1.1em";
  document.documentElement.appendChild(body);
  // The rest of the page is never read, so its modules never run.
  window.stop();
})();
