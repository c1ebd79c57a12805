// Keeps the page's focus and the games' cursor together, and passes on what is done to the elements.
import { isFieldKey } from './fields.js';
import { cells, makeStop, neighbour } from './grid.js';
import { announce, mirror, root } from './mirror.js';
import { run } from './runner.js';

/** The element that the cursor is on. @type {HTMLElement | undefined} */
let cursor;
/** Where the cursor began on this page. @type {HTMLElement | undefined} */
let home;
let isFollowing = false;

/** The key of a button, or the index of a cell. @param {unknown} element @returns {[number | undefined, number | undefined]} */
function identify(element) {
  if (!(element instanceof HTMLElement)) return [undefined, undefined];
  const [key, index] = [element.dataset.key, cells.indexOf(element)];
  return [key === undefined ? undefined : Number(key), index < 0 ? undefined : index];
}

/** @param {Element | null} element @param {string} kind */
const isField = (element, kind) => element?.className === kind;

/** The focus follows only as the cursor moves, so that a reader may wander. @param {import('./mirror.js').Description} description */
export function followFocus({ focus: { key, cell }, page }) {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | null} */ (root.querySelector(selector)) ?? undefined;
  const [active, last] = [document.activeElement, cursor];
  cursor = cell === undefined ? find(`[data-key="${key}"]`) : cells[cell];
  if (page.isNew) home = cursor;
  if (cell !== undefined) makeStop(cells[cell]);
  const isLost = active === document.body && document.hasFocus();
  if (cursor === last && !page.isNew && !isLost) return;
  // The phone's keyboard would close after each digit.
  if (isField(active, 'digits') && cell !== undefined) return;
  // Enter in the name's field presses the page's first choice, which is OK.
  const field = cursor === home && active !== home ? find('input.name') : undefined;
  isFollowing = true;
  (field ?? cursor ?? find('[tabindex="0"], button'))?.focus({ preventScroll: true });
  isFollowing = false;
}

/** @param {FocusEvent} event */
function enter({ target }) {
  if (!(target instanceof HTMLElement) || isFollowing || isField(target, 'digits')) return;
  const element = isField(target, 'name') ? home : target;
  if (element === cursor || (target.tabIndex < 0 && !cells.includes(target))) return;
  if (cells.includes(target)) makeStop(target);
  run((session) => {
    session.focus(...identify(element));
    // At once, so that the very next key finds the cursor there.
    mirror(session);
  });
}

/** @param {unknown} element */
const press = (element) => run((session) => session.press(...identify(element)));

/** Takes the keys that are about an element, and not for the games. @param {KeyboardEvent} event */
function key(event) {
  const { target, key, code, shiftKey } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (isFieldKey(event)) return event.stopPropagation();
  const [, index] = identify(target);
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
  const reads = index !== undefined && shiftKey && letter;
  const text = reads && run((session) => session.read_out(letter, index));
  // The cursor cannot go everywhere: not to the buttons beside a number, nor on a board that is over.
  const isAstray = target !== cursor && !(target instanceof HTMLInputElement);
  const next = isAstray && index !== undefined && neighbour(index, key);
  if (text) announce(text);
  else if (next) next.focus({ preventScroll: true });
  else if (isAstray && (key === 'Enter' || key === ' ')) press(target);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

export function listenToFocus() {
  root.addEventListener('focusin', enter);
  root.addEventListener('keydown', key);
  // Pointers reach the canvas, so this is a screen reader's or a voice's.
  root.addEventListener(
    'click',
    ({ target }) => target instanceof HTMLInputElement || press(target),
  );
}
