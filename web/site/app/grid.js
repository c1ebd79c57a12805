// The board as a grid, with an element for every cell, in view or not.
import { inCss, setAttribute, setStyle, setText } from './elements.js';

/** The side of a cell in style.css. The whole grid is scaled, so that a zoom restyles no cell. */
const SIDE = 32;

/** @param {string} role @param {HTMLElement[]} children */
function create(role, children = []) {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  element.append(...children);
  return element;
}

export const grid = create('grid');
grid.setAttribute('aria-describedby', 'keys');
const keys = /** @type {HTMLElement} */ (document.getElementById('keys'));

/** In reading order. @type {HTMLElement[]} */
export let cells = [];
let shape = { rows: 0, columns: 0 };
/** The one cell that Tab stops at. @type {HTMLElement | undefined} */
let stop;

/** @param {HTMLElement} cell */
export function makeStop(cell) {
  if (cell === stop) return;
  if (stop) stop.tabIndex = -1;
  (stop = cell).tabIndex = 0;
}

/** @param {number} rows @param {number} columns */
function reshape(rows, columns) {
  shape = { rows, columns };
  cells = Array.from({ length: rows * columns }, () => create('gridcell'));
  cells.forEach((cell) => (cell.tabIndex = -1));
  const row = (/** @type {number} */ at) => cells.slice(at * columns, (at + 1) * columns);
  grid.replaceChildren(...Array.from({ length: rows }, (_, at) => create('row', row(at))));
  if (cells.length) makeStop(cells[0]);
}

/** @param {import('./mirror.js').Description} description */
export function updateGrid({ items, board, changedCells, boardKeys }) {
  const { rows, columns, firstCell } = board;
  if (rows !== shape.rows || columns !== shape.columns) reshape(rows, columns);
  for (const [index, text] of changedCells) cells[index].textContent = text;
  const [x, y, width, height] = inCss(firstCell);
  setStyle(grid, `transform:translate(${x}px,${y}px) scale(${width / SIDE},${height / SIDE})`);
  setAttribute(grid, 'aria-label', items.find(({ role }) => role === 'board')?.name);
  setText(keys, boardKeys);
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The cell that an arrow leads to, going round as the cursor does. @param {number} index @param {string} key */
export function neighbour(index, key) {
  if (!(key in ARROWS)) return undefined;
  const [{ rows, columns }, [down, across]] = [shape, ARROWS[key]];
  const row = (Math.floor(index / columns) + down + rows) % rows;
  return cells[row * columns + ((index + across + columns) % columns)];
}
