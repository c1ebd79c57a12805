// What the player has asked of the browser: less motion, more contrast, larger text.
import { run } from './runner.js';

/** The size of text, in CSS pixels, in a browser where nobody has changed it. */
const USUAL_TEXT = 16;

const motion = matchMedia('(prefers-reduced-motion: reduce)');
const contrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');

function tell() {
  const text = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [percent, pixels] = [(100 * text) / USUAL_TEXT, text * devicePixelRatio];
  run((session) => session.wish(motion.matches, contrast.matches, percent, pixels));
}

export function listenToWishes() {
  tell();
  motion.addEventListener('change', tell);
  contrast.addEventListener('change', tell);
  // A zoom resizes the window, and the title is as tall as the browser's text.
  window.addEventListener('resize', tell);
  new ResizeObserver(tell).observe(/** @type {Element} */ (document.getElementById('title')));
}
