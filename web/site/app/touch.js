// Fingers and pens. One is the core's finger; two pinch.
import { canvas, point } from './canvas.js';
import { run } from './runner.js';

/** The factor by which two fingers spread for one step of zoom. */
const STEP = 1.25;

/** @type {Map<number, [number, number]>} */
const fingers = new Map();
/** The fingers' distance at the last step, from when a second one lands until all have left. */
let pinch = 0;

function distance() {
  const [[x, y], [otherX, otherY]] = fingers.values();
  return Math.max(1, Math.hypot(x - otherX, y - otherY));
}

/** @param {PointerEvent} event */
function land(event) {
  if (event.pointerType === 'mouse') return;
  // Or mouse events would follow.
  event.preventDefault();
  if (!fingers.size) pinch = 0;
  fingers.set(event.pointerId, point(event));
  if (fingers.size > 1) pinch = distance();
  run((session) => (pinch ? session.cancel_touch() : session.touch(...point(event))));
}

/** @param {PointerEvent} event */
function move(event) {
  if (!fingers.has(event.pointerId)) return;
  fingers.set(event.pointerId, point(event));
  run((session) => {
    if (!pinch) return session.touch(...point(event));
    if (fingers.size !== 2) return;
    for (; distance() >= pinch * STEP; pinch *= STEP) session.zoom(true);
    for (; distance() <= pinch / STEP; pinch /= STEP) session.zoom(false);
  });
}

/** @param {PointerEvent} event */
function leave(event) {
  if (!fingers.delete(event.pointerId)) return;
  if (fingers.size > 1) pinch = distance();
  run((session) => (event.type === 'pointerup' ? session.lift() : session.cancel_touch()));
}

export function listenToTouch() {
  canvas.addEventListener('pointerdown', land);
  window.addEventListener('pointermove', move);
  window.addEventListener('pointerup', leave);
  window.addEventListener('pointercancel', leave);
  // Or a hold would select, magnify or hover.
  canvas.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
}
