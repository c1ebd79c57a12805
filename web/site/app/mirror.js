// Real elements for all that the canvas shows, unseen and in its place, for screen readers and Tab.
import { place, setAttribute, setChildren, setText } from './elements.js';
import { createField, updateField } from './fields.js';
import { followFocus } from './focus.js';
import { grid, updateGrid } from './grid.js';
import { setDepth } from './history.js';

/** @import { Session, Sink } from './host.js' */

/**
 * @typedef {object} Item
 * @property {number} [key] What the session knows a button by.
 * @property {string} role
 * @property {string} name
 * @property {string} value
 * @property {boolean} [isOn]
 * @property {boolean} [isEnabled]
 * @property {boolean} [isRow]
 * @property {boolean} [isStop]
 * @property {number[]} [area] Its x, y, width and height, in the canvas's pixels.
 *
 * @typedef {ReturnType<typeof takeDown>} Description
 */

export const root = /** @type {HTMLElement} */ (document.getElementById('mirror'));
const live = /** @type {HTMLElement} */ (document.querySelector('output'));

/** The elements of the page on show. A screen reader keeps its place only while they last. */
let elements = /** @type {Map<string, HTMLElement>} */ (new Map());

/** @param {string} text */
export const announce = (text) => live.replaceChildren(text);

/** The session is busy meanwhile, so no element is touched: it might call back. @param {Session} session */
function takeDown(session) {
  const all = {
    items: /** @type {Item[]} */ ([]),
    board: { rows: 0, columns: 0, firstCell: [0, 0, 0, 0] },
    changedCells: /** @type {[number, string][]} */ ([]),
    focus: /** @type {{ key?: number, cell?: number }} */ ({}),
    page: { isNew: false, isDialog: false, depth: 0, news: '' },
  };
  const amend = (/** @type {Partial<Item>} */ more) =>
    Object.assign(all.items[all.items.length - 1], more);
  /** @type {Sink} */
  const sink = {
    item: (key, role, name, value) => all.items.push({ key, role, name, value }),
    state: (isOn, isEnabled, isRow, isStop) => amend({ isOn, isEnabled, isRow, isStop }),
    area: (...area) => amend({ area }),
    board: (rows, columns, ...firstCell) => (all.board = { rows, columns, firstCell }),
    cell: (index, text) => all.changedCells.push([index, text]),
    focus: (key, cell) => (all.focus = { key, cell }),
    page: (isNew, isDialog, depth, news) => (all.page = { isNew, isDialog, depth, news }),
  };
  session.describe(sink);
  return { ...all, boardKeys: session.board_keys() ?? '' };
}

/** @type {Record<string, string>} */
const TAGS = { heading: 'h2', text: 'p', button: 'button' };

/** @param {HTMLElement} element @param {Item} item */
function update(element, item) {
  place(element, item.area);
  setAttribute(element, 'data-key', item.key);
  if (element instanceof HTMLInputElement) return updateField(element, item);
  setText(element, item.value ? `${item.name}: ${item.value}` : item.name);
  if (item.role !== 'button') return;
  setAttribute(element, 'aria-pressed', item.isOn);
  // Unlike `disabled`, this lets it keep the focus, as the cursor does.
  setAttribute(element, 'aria-disabled', !item.isEnabled || undefined);
  setAttribute(element, 'tabindex', item.isStop ? undefined : -1);
}

/** @param {Description} description */
function build({ items, page }) {
  const [old, counts] = [page.isNew ? new Map() : elements, new Map()];
  elements = new Map();
  /** What has no key is known by its kind and its turn. @param {string} kind @param {number} [key] */
  const obtain = (kind, key, create = () => document.createElement(kind)) => {
    if (key === undefined) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const id = key === undefined ? `${kind} ${counts.get(kind)}` : `${kind} key ${key}`;
    const element = /** @type {HTMLElement} */ (old.get(id) ?? create());
    elements.set(id, element);
    return element;
  };

  const frame = obtain('div');
  /** @type {Map<HTMLElement, HTMLElement[]>} */
  const children = new Map([[frame, []]]);
  const add = (/** @type {HTMLElement} */ parent, /** @type {HTMLElement} */ child) => {
    children.set(parent, [...(children.get(parent) ?? []), child]);
    return child;
  };
  /** @type {HTMLElement | undefined} */
  let list;
  for (const item of items) {
    list = item.isRow ? (list ?? add(frame, obtain('ul'))) : undefined;
    const parent = list ? add(list, obtain('li', item.key)) : frame;
    if (item.role === 'board') add(parent, grid);
    else {
      const create = TAGS[item.role] ? undefined : () => createField(item.role);
      update(add(parent, obtain(TAGS[item.role] ?? item.role, item.key, create)), item);
    }
  }
  children.forEach((wanted, parent) => setChildren(parent, wanted));

  // The focus enters a new frame on each page, so its title is said.
  const titles = page.isDialog ? ['text'] : ['board', 'heading'];
  const title = items.find(({ role }) => titles.includes(role))?.name;
  setAttribute(frame, 'role', page.isDialog ? 'alertdialog' : 'group');
  setAttribute(frame, 'aria-modal', page.isDialog || undefined);
  setAttribute(frame, 'aria-label', title ?? document.title);
  setChildren(root, [frame]);
}

/** Changes only the elements that differ. @param {Session} session */
export function mirror(session) {
  const description = takeDown(session);
  const { isNew, news, depth } = description.page;
  updateGrid(description);
  build(description);
  followFocus(description);
  if (news || isNew) announce(news);
  setDepth(depth);
}
