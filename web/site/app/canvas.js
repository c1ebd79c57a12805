// The canvas: one of its pixels for each of the screen's.
import { run } from './runner.js';

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/** @type {import('./host.js').Page['put']} */
export function put(x, y, width, rgba) {
  context.putImageData(new ImageData(rgba, width), x, y);
}

/** The canvas's pixel under a pointer. @param {MouseEvent} event @returns {[number, number]} */
export function point(event) {
  const box = canvas.getBoundingClientRect();
  return [
    Math.floor(((event.clientX - box.x) * canvas.width) / box.width),
    Math.floor(((event.clientY - box.y) * canvas.height) / box.height),
  ];
}

/** The last that the session was told. */
let ratio = NaN;

/** @param {ResizeObserverSize} [exact] The browser's own count of pixels, where it has one. */
function fit(exact) {
  const box = canvas.getBoundingClientRect();
  /** An emulated device gets the count of the real one. @param {number} css */
  const pixels = (css, counted = NaN) =>
    Math.abs(counted - css * devicePixelRatio) <= 1 ? counted : Math.round(css * devicePixelRatio);
  const [width, height] = [
    pixels(box.width, exact?.inlineSize),
    pixels(box.height, exact?.blockSize),
  ];
  if (width !== canvas.width || height !== canvas.height || ratio !== devicePixelRatio) {
    ratio = devicePixelRatio;
    Object.assign(canvas, { width, height });
    repaint();
  }
}

/** At once, or the blank canvas would show for a frame. */
function repaint() {
  run((session) => {
    session.resize(canvas.width, canvas.height, devicePixelRatio);
    session.draw();
  });
}

export function listenToSize() {
  fit();
  const observer = new ResizeObserver(([entry]) => fit(entry.devicePixelContentBoxSize?.[0]));
  const observe = () => {
    observer.disconnect();
    const canCount = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    observer.observe(canvas, { box: canCount ? 'device-pixel-content-box' : 'content-box' });
    // A move to another screen may change nothing but the ratio.
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', observe, { once: true });
  };
  observe();
  canvas.addEventListener('contextrestored', repaint);
}
