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
  // The rest of the page becomes hidden text, so its modules never run. After `window.stop()`,
  // Chrome would paint nothing.
  document.write("<body><main></main><plaintext hidden>");
  var main = document.getElementsByTagName("main")[0];
  main.appendChild(document.createElement("h1")).textContent = script.getAttribute("data-heading");
  main.appendChild(document.createElement("p")).textContent = script.getAttribute("data-advice");
  main.style.cssText = "max-width:30em;margin:0 auto;padding:1em 1.5em;font-size:1.1em";
})();
