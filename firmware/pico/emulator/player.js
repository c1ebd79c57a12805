// Plays the Pico and the desktop simulator side by side. The simulator tells where the cursor is,
// and gets each key at the same millisecond, so that even their clocks must agree.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Desktop } from './desktop.js';
import { Pico } from './pico.js';
import { difference, toPng } from './screen.js';

/** @typedef {import('./pico.js').Key} Key */

/** The simulator's names, where they are not the board's. @type {Partial<Record<Key, string>>} */
const BUTTONS = { centre: 'a', x: 'menu', y: 'menu' };
/** The menu entries that the Pico lacks. */
const DESKTOP_ONLY = ['classroom', 'file', 'quit'];
const MOST_STEPS = 60;

export class Player {
  /** All that was pressed. @type {Key[]} */
  keys = [];
  /** The simulator's clock. */
  #ms = 0;

  /** @param {Buffer} flash @param {Buffer} [snapshot] the save that is in it */
  constructor(flash, snapshot) {
    this.pico = new Pico(flash);
    this.desktop = new Desktop(snapshot);
  }

  /** @param {Key} key */
  press(key) {
    this.keys.push(key);
    const [down, up] = this.pico.press(key);
    const wait = `wait ${down - this.#ms}`;
    this.#ms = up;
    return this.desktop.run(wait, `key ${BUTTONS[key] ?? key} ${up - down}`);
  }

  /** Goes down a menu to `target`, and presses A. @param {string} target */
  async choose(target) {
    await this.goDownTo(target);
    return this.press('a');
  }

  /** @param {string} target */
  async goDownTo(target) {
    for (let steps = 0; (await this.desktop.run()).focus !== target; steps++) {
      assert(steps < MOST_STEPS, `the menu has no ${target}`);
      let state = await this.press('down');
      while (DESKTOP_ONLY.includes(state.focus)) state = await this.desktop.run('key down');
    }
  }

  /** Steers the cursor to `target`, on a board or among keys. @param {string} target */
  async goTo(target) {
    const tried = new Set();
    for (let state = await this.desktop.run(); state.focus !== target; ) {
      const [from, to] = [state.focus, target].map((name) => place(state.targets, name));
      const [x, y] = [to[0] - from[0], to[1] - from[1]];
      const gains = Object.entries({ right: x, left: -x, down: y, up: -y });
      const keys = gains.sort((a, b) => b[1] - a[1]).map(([key]) => /** @type {Key} */ (key));
      const key = keys.find((key) => !tried.has(state.focus + key));
      assert(key && tried.size < MOST_STEPS, `the cursor does not get to ${target}`);
      tried.add(state.focus + key);
      state = await this.press(key);
    }
  }

  /** Checks every pixel. With PICO_SHOTS set, writes the Pico's there. @param {string} name */
  async compare(name) {
    this.pico.rest();
    // The Pico is known to be up to date as of the last millisecond, which it slept through.
    await this.desktop.run(`wait ${this.pico.ms - 1 - this.#ms}`);
    this.#ms = this.pico.ms - 1;
    const [{ pixels }, expected] = [this.pico.screen, await this.desktop.picture()];
    const folder = process.env.PICO_SHOTS;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${name}.png`), toPng(pixels));
    }
    assert.equal(difference(pixels, expected), 0, `${name}: pixels differ from the simulator's`);
  }
}

/**
 * A target's middle; for a cell, which may be scrolled out of view, its column and row.
 * @param {Record<string, number[]>} targets
 * @param {string} name
 */
function place(targets, name) {
  if (name.startsWith('cell:')) return name.slice(5).split(',').map(Number).reverse();
  const [x, y, width, height] = targets[name] ?? assert.fail(`there is no ${name}`);
  return [x + width / 2, y + height / 2];
}
