// Changes to elements that leave alone what is right already, as a screen reader hears of each one.

/** @param {Element} element @param {string} name @param {unknown} value None removes it. */
export function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** A child that is moved loses the focus, so those that stay are not. @param {Element} parent @param {Element[]} wanted */
export function setChildren(parent, wanted) {
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** @type {WeakMap<HTMLElement, string>} */
const styles = new WeakMap();

/** @param {HTMLElement} element @param {string} style */
export function setStyle(element, style) {
  if (styles.get(element) !== style) element.style.cssText = style;
  styles.set(element, style);
}

/** From the canvas's pixels. @param {number[]} lengths */
export const inCss = (lengths) => lengths.map((pixels) => pixels / devicePixelRatio);

/** Lays an element over an area of the canvas, or in a corner if it has none. @param {HTMLElement} element */
export function place(element, area = [0, 0, 1, 1]) {
  const [x, y, width, height] = inCss(area);
  setStyle(element, `left:${x}px;top:${y}px;width:${width}px;height:${height}px`);
}
