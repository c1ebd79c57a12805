// Plays as someone who cannot see the page: by roles, names, announcements and keys alone.
import assert from 'node:assert/strict';

/** @import { Page } from 'playwright-core' */

/** No page has more stops than the name's, with its forty keys. */
const MOST_TABS = 60;

export class Listener {
  /** @param {{ page: Page, wait: (ms?: number) => Promise<unknown> }} player */
  constructor(player) {
    this.page = player.page;
    this.wait = player.wait.bind(player);
  }

  /** @param {...string} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.wait();
  }

  /** The name of what has the focus. */
  focused = () =>
    this.page.evaluate(() => {
      const { activeElement: element, body } = document;
      return element === body ? '' : (element?.ariaLabel ?? element?.textContent ?? '');
    });

  heard = async () => (await this.page.getByRole('status').textContent()) ?? '';

  /** The names of the board's cells, in reading order. */
  cells = () => this.page.getByRole('gridcell').allTextContents();

  /** Lets time pass until something with this role and name is there. @param {Parameters<Page['getByRole']>[0]} role @param {RegExp} name */
  async expect(role, name) {
    for (let waits = 0; !(await this.page.getByRole(role, { name }).count()); waits++) {
      if (waits > 100)
        assert.fail(`no ${name} in ${await this.page.locator('main').ariaSnapshot()}`);
      await this.wait(100);
    }
  }

  /** Tabs to a button, and presses Enter. @param {...RegExp} names */
  async choose(...names) {
    for (const name of names) {
      await this.expect('button', name);
      const way = await this.page
        .getByRole('button', { name })
        .first()
        .evaluate((button) => {
          const order = document.activeElement?.compareDocumentPosition(button) ?? 0;
          return order & Node.DOCUMENT_POSITION_PRECEDING ? 'Shift+Tab' : 'Tab';
        });
      for (let tabs = 0; !name.test(await this.focused()); tabs++) {
        assert(tabs < MOST_TABS, `Tab does not reach ${name}`);
        await this.page.keyboard.press(way);
      }
      await this.press('Enter');
    }
  }

  /** The keys that lead from the cell with the focus to the one at `index`. @param {number} index @param {number} columns */
  async wayTo(index, columns) {
    const [, row, column] = /row (\d+), column (\d+)$/.exec(await this.focused()) ?? assert.fail();
    const [down, across] = [
      Math.floor(index / columns) + 1 - +row,
      (index % columns) + 1 - +column,
    ];
    return [
      ...Array(Math.abs(down)).fill(down < 0 ? 'ArrowUp' : 'ArrowDown'),
      ...Array(Math.abs(across)).fill(across < 0 ? 'ArrowLeft' : 'ArrowRight'),
    ];
  }

  /** Solves the Sudoku on show. */
  async solve() {
    await this.expect('grid', /Sudoku/);
    const givens = (await this.cells()).map((name) => parseInt(name) || 0);
    const solution = solved([...givens]) ?? assert.fail('the cells as told have no solution');
    await this.press(...(await this.wayTo(0, 9)));
    for (let row = 0; row < 9; row++) {
      const digits = solution.slice(9 * row, 9 * row + 9);
      // The cursor goes round at the edge, and the last digit ends the game.
      const keys = digits.map((digit, at) => [
        givens[9 * row + at] ? [] : `${digit}`,
        'ArrowRight',
      ]);
      const rest = [...keys.flat(2), 'ArrowDown'];
      const isLast = !givens.slice(9 * row + 9).includes(0);
      const end = rest.map((key) => key.length).lastIndexOf(1) + 1;
      await this.press(...(isLast ? rest.slice(0, end) : rest));
      if (isLast) return;
    }
  }

  /** Digs what the numbers prove safe, and where that is nothing, what a hint says. */
  async clear() {
    await this.expect('grid', /Minesweeper/);
    const columns = await this.page.getByRole('row').first().getByRole('gridcell').count();
    do {
      await this.press('Enter');
      await this.wait(1100);
      if (await this.page.getByRole('button', { name: /^Review/ }).count()) return;
      let safe = provenSafe(await this.cells(), columns);
      if (safe === undefined) {
        await this.press('h');
        await this.wait(500);
        const told = /covered, safe, row (\d+), column (\d+)/.exec(await this.heard());
        const [, row, column] = told ?? assert.fail(await this.heard());
        safe = (+row - 1) * columns + +column - 1;
      }
      await this.press(...(await this.wayTo(safe, columns)));
    } while ((await this.focused()).startsWith('covered'));
    assert.fail(`the arrows led to ${await this.focused()}`);
  }
}

/** @param {number[]} digits With 0 for a blank. @returns {number[] | undefined} */
function solved(digits) {
  const blank = digits.indexOf(0);
  if (blank < 0) return digits;
  const houses = (/** @type {number} */ at) => {
    const [row, column] = [Math.floor(at / 9), at % 9];
    return [row, column, Math.floor(row / 3) * 3 + Math.floor(column / 3)];
  };
  const own = houses(blank);
  const seen = digits.filter((_, at) => houses(at).some((house, kind) => house === own[kind]));
  for (let digit = 1; digit <= 9; digit++) {
    digits[blank] = digit;
    if (!seen.includes(digit) && solved(digits)) return digits;
  }
  digits[blank] = 0;
  return undefined;
}

/** A covered cell beside a number whose mines are all known. @param {string[]} names @param {number} columns */
function provenSafe(names, columns) {
  const touch = (/** @type {number} */ a, /** @type {number} */ b) =>
    Math.abs((a % columns) - (b % columns)) <= 1 &&
    Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) <= 1;
  const covered = [...names.keys()].filter((at) => names[at].startsWith('covered'));
  const numbers = names
    .map((name, at) => ({ mines: parseInt(name), around: covered.filter((one) => touch(one, at)) }))
    .filter(({ mines }) => mines > 0);
  const known = numbers.flatMap(({ mines, around }) => (around.length === mines ? around : []));
  return numbers
    .filter(({ mines, around }) => around.filter((at) => known.includes(at)).length === mines)
    .flatMap(({ around }) => around)
    .find((at) => !known.includes(at));
}
