// Fingers and pens. One is the core's finger; two pinch and pan.
import { canvas, point } from './canvas.js';
import { run } from './runner.js';

/** The factor by which two fingers spread for one step of zoom, which is that of the cells. */
const STEP = 1.25;

/** @type {Map<number, [number, number]>} */
const fingers = new Map();
/**
 * The first two fingers at the last step, from when a second one lands until all have left.
 * @type {ReturnType<typeof span> | undefined}
 */
let pinch;

/** The middle of the first two fingers, and their distance. */
function span() {
  const [[x, y], [otherX, otherY]] = fingers.values();
  const distance = Math.max(1, Math.hypot(x - otherX, y - otherY));
  return { x: (x + otherX) >> 1, y: (y + otherY) >> 1, distance };
}

/** @param {PointerEvent} event */
function land(event) {
  if (event.pointerType === 'mouse') return;
  // Or mouse events would follow.
  event.preventDefault();
  if (!fingers.size) pinch = undefined;
  fingers.set(event.pointerId, point(event));
  if (fingers.size > 1) pinch = span();
  run((session) => (pinch ? session.cancel_touch() : session.touch(...point(event))));
}

/** @param {PointerEvent} event */
function move(event) {
  if (!fingers.has(event.pointerId)) return;
  fingers.set(event.pointerId, point(event));
  if (!pinch) run((session) => session.touch(...point(event)));
}

/** Each finger has its own pointer event, between which two that pan would seem to pinch. */
function moveTogether() {
  if (!pinch || fingers.size < 2) return;
  const [last, { x, y, distance }] = [pinch, span()];
  const steps = Math.trunc(Math.log(distance / last.distance) / Math.log(STEP));
  pinch = { x, y, distance: last.distance * STEP ** steps };
  run((session) => {
    session.pan(x - last.x, y - last.y);
    if (steps) session.zoom(x, y, steps);
  });
}

/** @param {PointerEvent} event */
function leave(event) {
  if (!fingers.delete(event.pointerId)) return;
  if (fingers.size > 1) pinch = span();
  run((session) => (event.type === 'pointerup' ? session.lift() : session.cancel_touch()));
}

export function listenToTouch() {
  canvas.addEventListener('pointerdown', land);
  window.addEventListener('pointermove', move);
  window.addEventListener('touchmove', moveTogether);
  window.addEventListener('pointerup', leave);
  window.addEventListener('pointercancel', leave);
  // Or a hold would select, magnify or hover.
  canvas.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
}
