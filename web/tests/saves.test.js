// What the browser keeps, and what it must never overwrite.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import { FIELD, PUZZLE, WIDE_FIELD } from './boards.js';
import { saveAfter, stateOf } from './desktop.js';
import { KEY, PHONE, Player, profile, visit } from './player.js';
import { site } from './site.js';

const LINK = `#sudoku=${PUZZLE}`;

/** A sound save of this format, with one section. @param {number} version @param {number} tag */
function saveOf(version, tag) {
  const save = Buffer.from([...Buffer.from('PXPZ'), version, 4, 0, tag, 1, 0, 1, 0, 0, 0, 0]);
  save.writeUInt32LE(crc32(save.subarray(0, -4)), save.length - 4);
  return save.toString('latin1');
}

test('a reload comes back to the board, with a move that no frame has followed', async (t) => {
  const player = await visit(t, LINK);
  await player.hover('cell:1,3');
  await player.page.keyboard.press('4');
  await player.reload();
  assert.equal(await player.screen(), 'sudoku');
  await player.enter('cell:1,4', '6');
  assert.equal((await player.saved()).sudoku.cells.slice(0, 4), '5346');
});

test('a reload keeps the part of a field that is in view', async (t) => {
  const player = await visit(t, WIDE_FIELD, PHONE);
  await player.touch([600, 400, 200].map((y) => [{ x: 195, y }]));
  assert(!(await player.has('cell:1,1')));
  await player.reload();
  assert(!(await player.has('cell:1,1')) && (await player.has('cell:1,20')));
});

test('a closed tab has lost no move', async (t) => {
  const first = await visit(t, FIELD);
  await first.click('cell:1,1', 'right');
  await first.page.close();
  const second = await Player.open(first.page.context());
  assert(await second.has('resume:mines'));
  assert.equal((await second.saved()).mines.rows[0], 'F####');
});

test("two tabs keep each other's moves", async (t) => {
  const first = await visit(t);
  const second = await Player.open(first.page.context(), site.url + FIELD);
  await second.click('cell:1,1', 'right');
  await first.until(async () => (await first.saved()).mines?.rows[0] === 'F####');
  await first.until(() => first.has('resume:mines'));
  await first.follow(LINK);
  await first.enter('cell:1,3', '4');
  await second.until(async () => (await second.saved()).sudoku?.cells[2] === '4');
  await second.reload();
  const { sudoku, mines } = await second.saved();
  assert.deepEqual([sudoku.cells[2], mines.rows[0]], ['4', 'F####']);
});

test('a tab that has missed a later save does not write over it', async (t) => {
  const player = await visit(t, LINK);
  const later = saveAfter(['--game', 'mines', '--seed', '1'], ['click cell:4,4', 'settle']);
  // A tab is not told of its own writes, like one that was frozen.
  await player.page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [KEY, later.toString('latin1')],
  );
  await player.enter('cell:1,3', '4');
  assert.match(await player.notice(), /another tab/);
  await player.reload();
  assert.deepEqual(await player.stored(), later);
});

for (const [kind, save, notice] of /** @type {const} */ ([
  ['that is cut short', saveOf(2, 1).slice(0, -1), /damaged/],
  ['of a later format', saveOf(99, 1), /newer version/],
])) {
  test(`a save ${kind} is announced and kept`, async (t) => {
    const player = await visit(t);
    await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, save]);
    await player.reload();
    assert.match(await player.notice(), notice);
    await player.follow(LINK);
    await player.enter('cell:1,3', '4');
    await player.reload();
    assert.deepEqual([await player.screen(), await player.notice()], ['sudoku', '']);
    assert.equal((await player.stored())?.toString('latin1'), save);
    assert.equal((await player.saved(`${KEY}-1`)).sudoku.cells[2], '4');
  });
}

test("a later release's section is announced, and written back with each save", async (t) => {
  const player = await visit(t);
  const save = saveOf(2, 250);
  await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, save]);
  await player.reload();
  assert.match(await player.notice(), /newer version/);
  await player.follow(LINK);
  await player.enter('cell:1,3', '4');
  assert.equal((await player.saved()).sudoku.cells[2], '4');
  assert.equal((await player.stored())?.toString('latin1').slice(-8, -4), save.slice(-8, -4));
});

test('games played beside a newer save join it once the site can read it', async (t) => {
  const player = await visit(t);
  /** @param {string} text */
  const put = async (text) => {
    await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
    await player.reload();
  };
  await put(saveOf(99, 1));
  await player.follow(LINK);
  await player.enter('cell:1,3', '4');
  const theirs = saveAfter(['--game', 'mines', '--seed', '1'], ['click cell:4,4', 'settle']);
  await put(theirs.toString('latin1'));
  const { sudoku, mines } = await player.saved();
  assert.deepEqual([sudoku.cells[2], mines.rows], ['4', stateOf(theirs).mines.rows]);
  assert.equal(await player.stored(`${KEY}-1`), undefined);
});

test('a tab is interrupted by a move in its game, and not by a clock', async (t) => {
  const first = await visit(t, LINK);
  const second = await Player.open(first.page.context(), site.url + LINK);
  await second.wait(60_000);
  await first.until(async () => (await first.saved()).sudoku.seconds >= 50);
  assert.deepEqual([await first.screen(), await second.screen()], ['sudoku', 'sudoku']);
  await second.enter('cell:1,3', '4');
  await first.until(async () => /another tab/.test(await first.notice()));
  assert.equal(await second.screen(), 'sudoku');
});

test("setting the system's clock changes no game's time", async (t) => {
  const player = await visit(t, LINK);
  for (const date of ['2100-01-02', '2099-01-01']) {
    await player.page.clock.setSystemTime(date);
    await player.wait(2000);
  }
  await player.click('menu');
  assert.equal((await player.saved()).sudoku.seconds, 4);
});

test('lasting storage is asked for once there is a game to keep', async (t) => {
  const player = await visit(t);
  const asked = await player.page.evaluateHandle(() => {
    const asked = { times: 0 };
    navigator.storage.persist = async () => Boolean(++asked.times);
    return asked;
  });
  await player.follow(LINK);
  await player.enter('cell:1,3', '4');
  assert.deepEqual(await asked.jsonValue(), { times: 1 });
});

test('full storage is announced, keeps the last save, and is tried again', async (t) => {
  const player = await visit(t, LINK);
  const last = await player.stored();
  await player.page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler-${count++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await player.follow(FIELD);
  assert.match(await player.notice(), /storage is full/);
  assert.deepEqual((await player.stored())?.length, last?.length);
  await player.page.evaluate(() => localStorage.removeItem('filler-0'));
  await player.wait(30_000);
  assert.equal((await player.saved()).mines.rows[1], '#2###');
});

test('forbidden storage is announced, and the games play on', async (t) => {
  const context = await profile(t);
  await context.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );
  const player = await Player.open(context, site.url + LINK);
  assert.equal(await player.screen(), 'sudoku');
  assert.match(await player.notice(), /nothing will be saved/);
});

test('a save moves to the desktop and back, and a bad one changes nothing', async (t) => {
  const player = await visit(t, LINK);
  await player.enter('cell:1,3', '4');
  await player.click('menu');
  await player.click('home');
  await player.click('settings');
  await player.until(async () => {
    await player.page.mouse.wheel(0, 120);
    return player.has('import');
  });
  const [download] = await Promise.all([
    player.page.waitForEvent('download'),
    player.click('export'),
  ]);
  assert.equal(download.suggestedFilename(), 'save.bin');
  assert.equal(stateOf(await readFile(await download.path())).sudoku.cells[2], '4');

  const load = async () => {
    await player.click('import');
    await player.click('ok');
  };
  const theirs = saveAfter(['--game', 'mines', '--seed', '1'], ['click cell:4,4', 'settle']);
  await player.choose(load, 'save.bin', theirs.subarray(1));
  await player.until(async () => /not a save/.test(await player.notice()));
  assert.equal((await player.saved()).sudoku.cells[2], '4');
  await player.click('ok');
  await player.choose(load, 'save.bin', theirs);
  await player.until(() => player.has('resume:mines'));
  assert.deepEqual((await player.saved()).mines.rows, stateOf(theirs).mines.rows);
});
