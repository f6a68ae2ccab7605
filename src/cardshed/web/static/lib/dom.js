/** Describes elements, and changes the page as little as it can to match, so focus stays put. */

/**
 * @typedef {Record<string, any>} Props Attributes, `on…` handlers, `style`, and a `key`.
 * @typedef {{tag: string, props: Props, children: Child[]}} VNode
 * @typedef {VNode | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["checked", "selected"]);

/** @type {WeakMap<Node, VNode>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag and its classes, as `button.primary`.
 * @param {Props} [props] `class` maps further classes to whether they apply.
 * @param {Children} children
 * @returns {VNode}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  classes.push(...Object.keys(props.class ?? {}).filter((name) => props.class[name]));
  return { tag, props: { ...props, class: classes.join(" ") || null }, children };
}

/** @param {string} [spoken] What a screen reader says in place of an element's contents. */
export const image = (spoken) => ({ role: "img", "aria-label": spoken });

/**
 * @param {Element} parent
 * @param {Children} children
 */
export function render(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = flatten(children).map((child) => {
    const index = spare.findIndex((node) => matches(node, child));
    const node = index < 0 ? create(child, parent) : spare.splice(index, 1)[0];
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    const present = parent.childNodes[index];
    if (present !== node) parent.insertBefore(node, present ?? null);
  });
}

/** @param {VNode} vnode */
export function build(vnode) {
  const holder = document.createElement("div");
  render(holder, [vnode]);
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function find(root, selector) {
  return root.querySelector(selector);
}

/**
 * An element that is known to be there.
 * @param {ParentNode} root
 * @param {string} selector
 */
export function part(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/** @param {string} id Of a script element that holds JSON. */
export function pageData(id) {
  return JSON.parse(part(document, `#${id}`).textContent ?? "");
}

/** @param {string} href */
export function loadStyles(href) {
  if (find(document, `link[href="${href}"]`)) return undefined;
  const link = build(h("link", { rel: "stylesheet", href }));
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`Could not load ${href}`));
    };
    document.head.append(link);
  });
}

/**
 * Draws, and if that removed the element in focus, moves the focus to `fallback()`.
 * @param {() => void} draw
 * @param {() => HTMLElement | null} fallback
 */
export function keepingFocus(draw, fallback) {
  const focused = document.activeElement;
  draw();
  if (focused && !focused.isConnected) fallback()?.focus({ preventScroll: true });
}

/**
 * @param {Children} children
 * @returns {(VNode | string)[]}
 */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return [String(child)];
    return child ? [child] : [];
  });
}

/**
 * @param {Node} node
 * @param {VNode | string} child
 */
function matches(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const before = drawn.get(node);
  return before !== undefined && identity(before) === identity(child);
}

/** @param {VNode} vnode */
function identity({ tag, props }) {
  return `${tag} ${props.key ?? props.class?.split(" ")[0]}`;
}

/**
 * @param {VNode | string} child
 * @param {Element} parent
 */
function create(child, parent) {
  if (typeof child === "string") return new Text();
  const inSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {HTMLElement} element
 * @param {VNode} vnode
 */
function update(element, vnode) {
  const before = drawn.get(element);
  drawn.set(element, vnode);
  for (const name of Object.keys({ ...before?.props, ...vnode.props })) {
    const value = vnode.props[name];
    if (name.startsWith("on") || LIVE_PROPERTIES.has(name)) Reflect.set(element, name, value);
    else if (name === "key" || value === before?.props[name]) continue;
    // The content security policy allows styles through the object model only.
    else if (name === "style") element.style.cssText = value ?? "";
    else if (value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  // An element described without children is left for other code to fill.
  if (vnode.children.length || before?.children.length) render(element, vnode.children);
}
