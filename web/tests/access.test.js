// The site by ear and by keys, with a phone's Back and keyboard, and with the browser's wishes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FIELD, NEARLY, PUZZLE } from './boards.js';
import { Listener } from './listener.js';
import { PHONE, Player, profile, visit } from './player.js';
import { site } from './site.js';

/** Fewer pixels are quicker to draw. */
const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };

/** Signs the win on show, and finds it among the winners. @param {Listener} listener */
async function sign(listener) {
  await listener.choose(/^Sign/);
  await listener.expect('textbox', /name/i);
  assert.match(await listener.focused(), /name/i);
  await listener.press('A', 'd', 'a', 'Enter');
  await listener.expect('heading', /Winners/);
  assert.match(await listener.page.getByRole('list').allTextContents().then(String), /1\W+Ada/);
}

test('Sudoku is won from the main menu by roles, names and keys', async (t) => {
  const listener = new Listener(await visit(t));
  await listener.choose(/^Sudoku/, /^Easy/);
  await listener.solve();
  await listener.wait(2000);
  assert.match(await listener.heard(), /^New best!\n\d+ pts/);
  await sign(listener);
});

test('Minesweeper is won likewise', async (t) => {
  const listener = new Listener(await visit(t));
  await listener.choose(/^Minesweeper/, /^Beginner/);
  await listener.clear();
  // A win that took a hint is not ranked.
  assert.match(await listener.heard(), /Cleared!|New best!/);
});

test('focus and cursor follow each other, and moves, hints and read-outs are announced', async (t) => {
  const listener = new Listener(await visit(t, `#sudoku=${PUZZLE}`));
  await listener.expect('grid', /Sudoku/);
  await listener.page.getByRole('gridcell', { name: 'row 2, column 2' }).focus();
  await listener.press('ArrowRight');
  assert.equal(await listener.focused(), 'empty, row 2, column 3');
  /** @type {[string, string][]} */
  const steps = [
    ['Shift+Digit4', 'notes 4'],
    ['2', '2'],
    ['Shift+R', 'Row 2. 6, given; empty; 2; 1, given; 9, given; 5, given; empty, 3 times'],
    ['Shift+C', 'Column 3. empty; 2; 8, given; empty, 6 times'],
    ['Shift+B', 'Box 1. 5, given; 3, given; empty; 6, given; empty; 2; empty; 9, given; 8, given'],
  ];
  for (const [key, said] of steps) {
    await listener.press(key);
    assert.equal(await listener.heard(), said);
  }
  await listener.choose(/^Notes/);
  assert.equal(await listener.page.getByRole('button', { pressed: true }).textContent(), 'Notes');
  // As a screen reader presses.
  await listener.page.getByRole('button', { name: 'Hint' }).dispatchEvent('click');
  await listener.wait(500);
  assert.match(await listener.heard(), /marked.*row \d, column \d/);
});

test('on a field of 100×100 a flag changes one cell, and a paused page does nothing', async (t) => {
  const player = await visit(t, `#mines=100x100-r1c2-${'g'.repeat(2000)}`);
  const { page } = player;
  await player.wait(500);
  assert.equal(await page.locator('[role=gridcell]').count(), 10_000);
  await page.locator('[role=gridcell]').last().focus();
  await player.press('Shift+A');
  const around = 'covered. up left: covered; up: covered; left: covered';
  assert.equal(await page.locator('output').textContent(), around);

  /** The text of each element within `selector` that `action` changes. @param {string} selector @param {() => Promise<unknown>} action */
  const changed = async (selector, action) => {
    const targets = await page.locator(selector).evaluateHandle((element) => {
      const targets = /** @type {Set<Node>} */ (new Set());
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      const note = (/** @type {MutationRecord} */ { target }) => targets.add(target);
      new MutationObserver((records) => records.forEach(note)).observe(element, all);
      return targets;
    });
    await action();
    return targets.evaluate((all) => [...all].map((node) => node.textContent));
  };
  assert.deepEqual(await changed('[role=grid]', () => player.press('f')), [
    'flag, row 100, column 100',
  ]);

  await player.press('Escape');
  await player.wait(2000);
  const calls = await page.evaluateHandle(() => {
    const [calls, request] = [{ count: 0 }, requestAnimationFrame];
    window.requestAnimationFrame = (callback) => (calls.count++, request(callback));
    return calls;
  });
  assert.deepEqual(await changed('html', () => player.wait(60_000)), []);
  assert.deepEqual(await calls.jsonValue(), { count: 0 });
});

test('Back closes one page at a time, and leaves only from the main menu', async (t) => {
  const player = await visit(t, '', SMALL_PHONE);
  const back = () => player.page.evaluate(() => history.back());
  await player.follow(FIELD);
  await new Listener(player).choose(/^Menu/, /^Help/);
  for (const screen of ['pause', 'mines', 'menu']) {
    await back();
    await player.until(async () => (await player.screen()) === screen);
  }
  // Pages that the games' own buttons have closed leave nothing to go back through.
  await new Listener(player).choose(/^Sudoku/, /^Back/);
  await player.until(() => player.page.evaluate(() => history.state.step === 0));
  await player.page.goBack();
  assert.equal(player.page.url(), 'about:blank');
});

test("a phone's own keyboard types a puzzle, and a link is pasted by touch", async (t) => {
  const player = await visit(t, '', SMALL_PHONE);
  const [listener, { page }] = [new Listener(player), player];
  /** Such a keyboard sends no keys. @param {string} text */
  const type = (text) => page.keyboard.insertText(text).then(() => player.wait());
  await listener.choose(/^Sudoku/, /^Enter a puzzle/);
  await page.getByRole('textbox', { name: 'Type' }).tap();
  for (const digits of ['53', '00', '7']) await type(digits);
  assert.equal(await listener.focused(), 'Type');
  const row = (await listener.cells()).slice(0, 5).map((name) => name.split(',')[0]);
  assert.deepEqual(row, ['5', '3', 'empty', 'empty', '7']);
  await player.shot('typed-puzzle');

  await listener.choose(/^Back/);
  await page.getByRole('textbox', { name: 'Paste a link' }).tap();
  await player.shot('link-field');
  await type(`${site.url}#sudoku=${NEARLY}`);
  await listener.press('Enter');
  await listener.expect('gridcell', /^6, given, row 1, column 4/);
});

test("a phone's own keyboard types a name", async (t) => {
  const player = await visit(t, '', SMALL_PHONE);
  const [listener, { page }] = [new Listener(player), player];
  await listener.choose(/^Sudoku/, /^Easy/);
  await listener.solve();
  await listener.choose(/^Sign/);
  await page.getByRole('textbox').tap();
  await page.getByRole('textbox').selectText();
  for (const letters of ['Iñ', 'igo']) await page.keyboard.insertText(letters);
  await player.wait();
  await player.shot('typed-name');
  await listener.press('Enter');
  assert.equal((await player.saved()).winners.sudoku.easy[0].name, 'Iñigo');
});

test('less motion, more contrast and larger text are heeded', async (t) => {
  const player = await visit(t, '', { reducedMotion: 'reduce' });
  const usual = await player.shot('wishes-usual');
  await player.page.emulateMedia({ contrast: 'more' });
  const shot = () => player.wait().then(() => player.shot('wishes-contrast'));
  await player.until(async () => !usual.equals(await shot()));

  const height = async () => (await player.look('settings')).area[3];
  const before = await height();
  const tools = await player.page.context().newCDPSession(player.page);
  await tools.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await player.until(async () => (await height()) > 1.3 * before);
  await player.shot('wishes-text');

  await player.follow(`#mines=20x20-${'0'.repeat(68)}vvvv${'0'.repeat(8)}`);
  const listener = new Listener(player);
  await listener.page.getByRole('gridcell').first().focus();
  await listener.press('Enter');
  assert.match(await listener.heard(), /\d{3} cells opened/);
});

test('sounds are off until they are asked for', async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      document.title += ` ${this.buffer?.duration.toFixed(2)}`;
      start.call(this);
    };
  });
  const listener = new Listener(await Player.open(context, site.url + FIELD));
  await listener.press('f', 'f');
  assert.equal(await listener.page.title(), 'Pixel Puzzles');
  await listener.choose(/^Menu/, /^Main menu/, /^Settings/, /^Sounds: No/);
  assert.equal(await listener.heard(), 'Yes');
  await listener.choose(/^Back/, /^Continue Minesweeper/);
  await listener.page.getByRole('gridcell').first().focus();
  await listener.press('f', 'f', 'Enter');
  assert.equal(await listener.page.title(), 'Pixel Puzzles 0.10 0.10 0.72');
});
