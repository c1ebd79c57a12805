// The journal: in IndexedDB, in other tabs, in a downloaded save, and as a replay.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { FIELD, PUZZLE } from './boards.js';
import { historyOf } from './desktop.js';
import { Player, profile, visit } from './player.js';
import { site } from './site.js';

/** @param {Player} player */
async function lose(player) {
  await player.follow(FIELD);
  await player.click('cell:1,1');
  await player.wait(3000);
}

/** @param {Player} player @param {string} target */
async function download(player, target) {
  const [file] = await Promise.all([player.page.waitForEvent('download'), player.click(target)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Reloads a finished game, which leads to the main menu. @param {Player} player */
async function openSettings(player) {
  await player.reload();
  await player.click('settings');
  await player.until(async () => (await player.page.mouse.wheel(0, 120), player.has('import')));
}

/** The dates of the games in a downloaded save. @param {Player} player */
async function games(player) {
  await openSettings(player);
  return historyOf((await download(player, 'export')).bytes).map((row) => row[1]);
}

/** @param {Player} player */
const isMoved = (player) =>
  player.page.evaluate(() => !Object.keys(localStorage).some((key) => key.includes('journal')));

test('undo reaches back to moves of a tab that was closed at once', async (t) => {
  const first = await visit(t, `#sudoku=${PUZZLE}`);
  await first.enter('cell:1,3', '4');
  await first.until(() => isMoved(first));
  await first.enter('cell:1,4', '6');
  await first.page.close();
  const second = await Player.open(first.page.context(), `${site.url}#sudoku=${PUZZLE}`);
  for (const cells of ['534.', '53..']) {
    await second.press('Control+z');
    assert.equal((await second.saved()).sudoku.cells.slice(0, 4), cells);
  }
});

test("two tabs' games are each kept once, by the local date", async (t) => {
  const first = await visit(t, '', { timezoneId: 'America/Lima' });
  const second = await Player.open(first.page.context());
  await lose(first);
  await lose(second);
  assert.deepEqual(await games(first), ['2099-12-31', '2099-12-31']);
});

test('hundreds of pieces are joined into one, and lose nothing', async (t) => {
  const player = await visit(t);
  await lose(player);
  await player.page.evaluate(() => {
    for (let key = 1; key <= 300; key++) localStorage[`pixel-puzzles/journal/${key}`] = 'noise';
  });
  await player.reload();
  const pieces = await player.page.evaluate(async () => {
    /** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
    const result = (request) =>
      new Promise((end) => (request.onsuccess = () => end(request.result)));
    const database = await result(indexedDB.open('pixel-puzzles'));
    return result(database.transaction('journal').objectStore('journal').count());
  });
  assert.deepEqual([pieces, (await games(player)).length], [1, 1]);
});

test('without IndexedDB the save and the journal are kept all the same', async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: null }));
  const player = await Player.open(context);
  await lose(player);
  assert.equal((await games(player)).length, 1);
});

test("a loaded save's journal is merged with the browser's", async (t) => {
  const [theirs, ours] = [await visit(t), await visit(t)];
  await lose(theirs);
  await openSettings(theirs);
  const { bytes } = await download(theirs, 'export');
  await ours.page.clock.setSystemTime('2100-03-01T12:00Z');
  await lose(ours);
  await openSettings(ours);
  await ours.click('import');
  await ours.choose(() => ours.click('ok'), 'save.bin', bytes);
  await ours.until(async () => (await ours.screen()) === 'menu');
  const dates = await games(ours);
  assert.deepEqual([dates.length, dates[1]], [2, '2100-03-01']);
});

test('a game is exported as a replay, which opens as a review', async (t) => {
  const player = await visit(t);
  await lose(player);
  await player.click('review');
  await player.until(async () => (await player.wait(), player.has('export-replay')));
  const { name, bytes } = await download(player, 'export-replay');
  assert.match(name, /\.evf$/);
  await player.reload();
  await player.choose(() => player.press('Control+o'), name, bytes);
  await player.until(async () => (await player.screen()) === 'review');
});
