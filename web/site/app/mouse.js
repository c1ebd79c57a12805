// The mouse. Pointer events would not report the second button of a chord.
import { canvas, point } from './canvas.js';
import { run } from './runner.js';

/** The CSS pixels that a touchpad scrolls for one step. A wheel's notch is one step too. */
const STEP = 40;

/** What has been scrolled since the last step, across and down. */
const scrolled = [0, 0];

/** @param {WheelEvent} event */
function steps(event) {
  const { deltaX, deltaY } = event;
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : STEP;
  return (event.shiftKey && !deltaX ? [deltaY, 0] : [deltaX, deltaY]).map((delta, axis) => {
    scrolled[axis] += Math.max(-STEP, Math.min(STEP, delta * unit));
    const whole = Math.trunc(scrolled[axis] / STEP);
    scrolled[axis] %= STEP;
    return whole;
  });
}

/** A touchpad's pinch arrives as Ctrl and the wheel. @param {WheelEvent} event */
function wheel(event) {
  run((session) => {
    if (event.ctrlKey && !session.can_zoom()) return;
    event.preventDefault();
    const [across, down] = steps(event);
    if (event.ctrlKey && down) session.zoom(...point(event), -down);
    else if (across || down) session.wheel(across, down);
  });
}

export function listenToMouse() {
  canvas.addEventListener('mousedown', (event) => {
    // The middle button would start to scroll.
    if (event.button === 1) event.preventDefault();
    const ctrl = event.ctrlKey || event.metaKey;
    run((session) => session.mouse_down(...point(event), event.button, event.shiftKey, ctrl));
  });
  // The window also hears of a drag that leaves it.
  window.addEventListener('mousemove', (event) =>
    run((session) => session.mouse_move(...point(event))),
  );
  window.addEventListener('mouseup', (event) => {
    // The middle button would paste, on Linux.
    if (event.button === 1) event.preventDefault();
    run((session) => session.mouse_up(...point(event), event.button));
  });
  canvas.addEventListener('mouseleave', () => run((session) => session.mouse_leave()));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('wheel', wheel, { passive: false });
}
