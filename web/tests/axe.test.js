// axe-core, on every page of the core's list.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import { FIELD, PUZZLE } from './boards.js';
import { Listener } from './listener.js';
import { visit } from './player.js';

const list = readFileSync(new URL('../../src/screens/pages/mod.rs', import.meta.url), 'utf8');
/** The site reads a file whole, so it shows no progress. A board has its game's name. */
const PAGES = [...list.matchAll(/, [A-Z]\w+, "([\w-]+)"/g)]
  .flatMap(([, name]) => (name === 'board' ? ['sudoku', 'mines'] : [name]))
  .filter((name) => name !== 'progress');

test('axe-core finds nothing on any page', async (t) => {
  const player = await visit(t);
  const [{ page }, listener, seen] = [player, new Listener(player), new Set()];
  // It yields through timers, and those of the games must stand still.
  await page.evaluate(`(function (setTimeout) { ${axe.source} }).call(window, (next, ms) => {
    if (!ms) Promise.resolve().then(next);
  })`);
  const check = async () => {
    const name = (await page.getByRole('alertdialog').count()) ? 'dialog' : await player.screen();
    if (seen.has(name)) return;
    seen.add(name);
    /** @type {import('axe-core').AxeResults} */
    const { violations, passes } = await page.evaluate('axe.run({ preload: false })');
    assert.deepEqual(violations, [], name);
    assert(passes.some(({ id }) => id === 'button-name'));
    if (process.env.WEB_SHOTS) {
      const tree = await page.locator('main').ariaSnapshot();
      writeFileSync(join(process.env.WEB_SHOTS, `${name}.yaml`), tree);
    }
  };
  /** @param {RegExp} name */
  const press = async (name) => {
    await listener.expect('button', name);
    await page.getByRole('button', { name }).first().dispatchEvent('click');
  };
  /** @param {...RegExp} names */
  const go = async (...names) => {
    for (const name of names) {
      await press(name);
      await player.wait();
      await check();
    }
  };
  const back = /^Back/;

  await check();
  await go(/^Settings/, back, /^Winners/, /^Clear/, /^Cancel/, back, /^Daily/, back);
  await go(/^Learn/, /^Practise/, back, /^How to read/, back, /single/i, back, back);
  await go(/^Classroom/, /^Set an exercise/, back, back);
  await go(/^Minesweeper/, /^Custom/, back, back, /^Sudoku/, /^Easy/);
  await listener.solve();
  await go(/^Review/, back, /^Sign/, /^OK/, back);
  await player.follow(FIELD);
  await check();
  await go(/^Menu/, /^Help/, back, /^Main menu/, /^History/, /^Statistics/, back, back);
  await go(/^Sudoku/, /^Enter a puzzle/, back);

  // A deal is over within the frame after the press.
  await press(/^Easy/);
  await page.evaluate(`(async () => {
    const app = document.querySelector('script').src;
    const [{ run }, { mirror }] = await Promise.all(
      ['runner.js', 'mirror.js'].map((name) => import(new URL(name, app))),
    );
    run(mirror);
  })()`);
  await check();
  await player.wait();
  await check();
  await player.choose(() => player.press('Control+o'), 'two.txt', `${PUZZLE}\n${PUZZLE}\n`);
  await player.until(async () => (await player.screen()) === 'collection');
  await check();
  assert.deepEqual([...seen].sort(), [...new Set(PAGES)].sort());
});
