// Boards that come from links and files, and go to the clipboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FIELD, NEARLY, PUZZLE, SOLUTION, cell } from './boards.js';
import { Player, visit } from './player.js';
import { site } from './site.js';

/** @param {Player} player @param {string} name @param {string} text */
function drop(player, name, text, times = 1) {
  return player.page.evaluate(
    ({ name, text, times }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text.repeat(times)], name));
      const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
      document.querySelector('canvas')?.dispatchEvent(event);
    },
    { name, text, times },
  );
}

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

test('a link asks before it replaces a game, and resumes its own', async (t) => {
  const player = await visit(t, `#sudoku=${PUZZLE}`);
  await player.enter('cell:1,3', '4');
  await player.follow(`#sudoku=${NEARLY}`);
  assert(await player.has('ok'));
  await player.click('back');
  assert.equal((await player.saved()).sudoku.cells[2], '4');

  await player.page.close();
  const again = await Player.open(player.page.context(), `${site.url}#sudoku=${PUZZLE}`);
  assert(!(await again.has('ok')));
  await again.enter('cell:1,4', '6');
  assert.equal((await again.saved()).sudoku.cells.slice(0, 4), '5346');
  await again.follow(`#sudoku=${NEARLY}`);
  await again.click('ok');
  assert.equal((await again.saved()).sudoku.givens, NEARLY);
});

test("a field's link resumes in another tab", async (t) => {
  const first = await visit(t, FIELD);
  await first.click('cell:1,1', 'right');
  await first.page.close();
  const second = await Player.open(first.page.context(), site.url + FIELD);
  await second.click('cell:1,3', 'right');
  assert.equal((await second.saved()).mines.rows[0], 'F#F##');
});

test('a bad or huge link gets a message, and is never markup', async (t) => {
  const player = await visit(t, '#sudoku=123');
  assert.match(await player.notice(), /link cannot be played.* 3 /);
  for (const [link, message] of /** @type {const} */ ([
    [`#sudoku=${'1'.repeat(81)}`, /cannot be played/],
    [`#sudoku=${'1'.repeat(1_000_000)}`, /cannot be played/],
    ['#mines=255x255-0', /cannot be played/],
    ['#classroom=%zz', /cannot be played/],
    ['#<img src=x>', /holds no board/],
  ])) {
    await player.click('ok');
    await player.follow(link);
    assert.match(await player.notice(), message);
  }
  await drop(player, '<img src=x>.txt', '<img src=x>');
  await player.until(async () => (await player.notice()).startsWith('<img src=x>.txt: '));
  assert.equal(await player.page.locator('output').textContent(), await player.notice());
  assert.equal(await player.page.locator('img').count(), 0);
  assert.equal(await player.stored(), undefined);
});

test('an exercise keeps its digits, notes, clock and result over a reload', async (t) => {
  const player = await visit(t, `#sudoku=${PUZZLE}`);
  await player.enter('cell:1,3', '4');
  await player.follow(`#classroom=${NEARLY}`);
  assert(!(await player.has('hint')));
  /** @param {number} index */
  const fill = async (index) => {
    await player.click(cell(index));
    await player.press(SOLUTION[index]);
  };
  await fill(2);
  await fill(1);
  await player.click(cell(0));
  for (const key of ['Shift+Digit5', 'Shift+Digit7']) await player.press(key);
  // A sleeping phone runs no timer, and only its date goes on.
  await player.page.clock.setSystemTime((await player.page.evaluate(() => Date.now())) + 83_000);
  await player.click(cell(2));
  // Beside the grid, Undo starts afresh.
  const clip = { x: 0, y: 0, width: 615, height: 620 };
  const before = await player.page.screenshot({ clip });
  await player.reload();
  await player.click(cell(2));
  assert(before.equals(await player.page.screenshot({ clip })));
  await drop(player, 'other.txt', PUZZLE);
  await player.until(async () => /Finish this exercise/.test(await player.notice()));
  await fill(0);
  await player.click('verify');
  await player.page.clock.fastForward(60_000);
  await player.reload();
  await player.wait(3000);
  assert.equal(await player.notice(), 'Solved!\n1:23');
  await player.click('ok');
  assert.deepEqual([await player.screen(), await player.notice()], ['menu', 'Solved in 1:23']);
  assert.equal(player.page.url(), site.url);
  assert.equal((await player.saved()).sudoku.cells, `534${PUZZLE.slice(3)}`);
});

test("the main menu's classroom takes only its own form of file", async (t) => {
  const player = await visit(t);
  const key = SOLUTION.replace(/.{9}/g, '$&\n');
  await player.click('classroom');
  await player.choose(() => player.click('new'), 'key.sdk', key);
  await player.until(async () => /^key\.sdk: .*txt/.test(await player.notice()));
  await player.click('ok');
  await player.click('classroom');
  await player.choose(() => player.click('new'), 'key.txt', key);
  await player.until(async () => (await player.wait(), player.has('verify')));
  await player.reload();
  assert((await player.has('verify')) && !(await player.has('hint')));
});

test('files open by chooser, drop and paste', async (t) => {
  const player = await visit(t, '', CLIPBOARD);
  await player.click('sudoku');
  await player.choose(() => player.click('file'), 'two.sdm', `${PUZZLE}\n${NEARLY}\n`);
  await player.until(() => player.has('more:puzzle'));
  await player.click('more:puzzle');
  await player.click('ok');
  assert.equal((await player.saved()).sudoku.givens, NEARLY);

  await player.page.evaluate((text) => navigator.clipboard.writeText(text), PUZZLE);
  await player.press('Control+v');
  await player.until(async () => (await player.saved()).sudoku.givens === PUZZLE);

  await drop(player, 'small.mines', '*..\n.S*\n');
  await player.until(async () => (await player.screen()) === 'mines');
  assert.deepEqual((await player.saved()).mines.rows, ['###', '#2#']);

  await drop(player, 'film.txt', '0', 2 ** 24 + 1);
  await player.until(async () => /^film\.txt: .*too large/.test(await player.notice()));
});

test("a collection's result leads to its next puzzle, also after a reload", async (t) => {
  const player = await visit(t);
  await drop(player, 'two.sdm', `.${SOLUTION.slice(1)}\n${PUZZLE}\n`);
  await player.until(() => player.has('more:puzzle'));
  await player.click('ok');
  await player.reload();
  await player.enter(cell(0), '5');
  await player.wait(3000);
  await player.click('next');
  assert.equal((await player.saved()).sudoku.givens, PUZZLE);
});

test('"Share" copies a link to that very board', async (t) => {
  const grid = PUZZLE.replaceAll('.', '0');
  for (const link of [FIELD, `#sudoku=${grid}`, `#classroom=${grid}`]) {
    const player = await visit(t, link, CLIPBOARD);
    await player.click('menu');
    await player.click('share');
    const copied = () => player.page.evaluate(() => navigator.clipboard.readText());
    await player.until(async () => (await copied()) === site.url + link);
  }
});

test('a link that was broken, declined or left behind is not followed again', async (t) => {
  const player = await visit(t, '#sudoku=123');
  await player.reload();
  assert.deepEqual([await player.screen(), await player.notice()], ['menu', '']);
  await player.follow(`#sudoku=${PUZZLE}`);
  await player.enter('cell:1,3', '4');
  await player.click('menu');
  await player.click('home');
  await player.reload();
  assert.equal(await player.screen(), 'menu');
  await player.follow(`#sudoku=${NEARLY}`);
  await player.click('back');
  await player.reload();
  assert.deepEqual([await player.notice(), player.page.url()], ['', site.url]);
});

test('an exercise stays one in a doubled link, in capitals and in UTF-16', async (t) => {
  const link = `#Classroom=${PUZZLE}`;
  const player = await visit(t, link + link);
  assert(await player.has('verify'));
  const other = await visit(t);
  const file = Buffer.from(`\ufeff${site.url}${link}\r\n`, 'utf16le');
  await other.choose(() => other.press('Control+o'), 'lesson.txt', file);
  await other.until(() => other.has('verify'));
});

test('a second exercise starts over the result of the first', async (t) => {
  const player = await visit(t, `#classroom=.${SOLUTION.slice(1)}`);
  await player.click(cell(0));
  await player.press('5');
  await player.click('verify');
  await player.follow(`#classroom=${PUZZLE}`);
  assert.match(await player.notice(), /last exercise: Solved in 0:00/);
  await player.reload();
  assert.deepEqual([await player.has('verify'), await player.notice()], [true, '']);
});

test('a refused copy is not said to be done', async (t) => {
  const player = await visit(t, `#sudoku=${PUZZLE}`);
  await player.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'));
    document.execCommand = () => false;
  });
  await player.click('menu');
  await player.click('share');
  await player.until(async () => /clipboard could not/.test(await player.notice()));
});
