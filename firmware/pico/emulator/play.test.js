// The firmware, played through its GPIO pins alone.
import assert from 'node:assert/strict';
import test from 'node:test';
import { Desktop, cell, nearlyWon, solve, twoGames } from './desktop.js';
import { SAVES, lastSave, noise, programmed, withSaves } from './flash.js';
import { Pico } from './pico.js';
import { Player } from './player.js';

const snapshot = await twoGames();

/**
 * A player whose simulator ends with the test.
 * @param {import('node:test').TestContext} t
 * @param {ConstructorParameters<typeof Player>} start
 */
function seat(t, ...start) {
  const player = new Player(...start);
  t.after(() => player.desktop.close());
  return player;
}

/** Flags a cell, and digs the one that a hint points at. @param {Player} player */
async function playMines(player) {
  const before = (await player.choose('resume:mines')).mines;
  await player.compare('mines-resumed');
  await player.press('x');
  await player.choose('hint');
  await player.compare('mines-hint');
  const { mines, focus } = await player.press('centre');
  assert.notDeepEqual(mines.rows, before.rows);
  player.pico.run(2000); // a flood may be under way

  const [row, column] = focus.slice(5).split(',').map(Number);
  const columns = mines.rows[0].length;
  const distance = (/** @type {number} */ at) =>
    Math.abs(Math.floor(at / columns) + 1 - row) + Math.abs((at % columns) + 1 - column);
  await player.compare('mines-dug');
  const tiles = [...(await player.desktop.run()).mines.rows.join('')];
  const covered = [...tiles.keys()].filter((at) => tiles[at] === '#');
  await player.goTo(cell(covered.sort((a, b) => distance(a) - distance(b))[0], columns));
  assert.equal((await player.press('b')).mines.left, before.left - 1);
  await player.compare('mines');
}

/** @param {Player} player */
async function winSudoku(player) {
  const { givens, cells } = (await player.choose('resume:sudoku')).sudoku;
  for (const [at, digit] of [...solve(givens)].entries()) {
    if (cells[at] !== '.') continue;
    await player.goTo(cell(at));
    await player.compare('sudoku');
    await player.press('a');
    await player.goTo(`digit:${digit}`);
    await player.press('a');
  }
  assert.equal((await player.desktop.run()).sudoku.status, 'won');
  await player.compare('sudoku-won');
}

/** @param {Player} player */
async function enterName(player) {
  assert.equal((await player.press('a')).screen, 'name');
  for (const key of ['key:9', 'key:4', 'key:1']) {
    await player.goTo(key);
    await player.press('a');
  }
  await player.compare('name');
  await player.goTo('ok');
  const { screen, winners } = await player.press('a');
  assert.equal(screen, 'winners');
  assert.equal(winners.sudoku.easy[0].name.length, 3);
  await player.compare('winners');
}

test('both games look as in the simulator, and a reset keeps them', async (t) => {
  const flash = withSaves([snapshot]);
  const first = seat(t, flash, snapshot);
  await playMines(first);
  await first.press('y');

  const second = seat(t, flash, lastSave(flash));
  await winSudoku(second);
  await enterName(second);

  const third = seat(t, flash, lastSave(flash));
  const { winners } = await third.choose('winners');
  assert.deepEqual(winners, (await second.desktop.run()).winners);
  await third.compare('winners-after-reset');
  await third.press('b');
  const kept = (await third.desktop.run()).mines;
  assert.deepEqual(kept, (await first.desktop.run()).mines);
  assert.deepEqual((await third.choose('resume:mines')).mines.rows, kept.rows);
  await third.compare('mines-after-reset');
});

/**
 * Deals a Sudoku after `ms` at the main menu, pauses, and returns the givens that were saved.
 * @param {import('node:test').TestContext} t @param {Buffer} flash @param {number} ms
 */
async function deal(t, flash, ms) {
  const player = seat(t, flash);
  player.pico.run(ms);
  await player.choose('sudoku');
  await player.choose('level:easy');
  await player.press('x');
  const desktop = new Desktop(lastSave(flash));
  const { sudoku } = await desktop.run();
  await desktop.close();
  return sudoku.givens;
}

test('a new Pico deals by the timing of the keys', async (t) => {
  assert.notEqual(await deal(t, programmed(), 0), await deal(t, programmed(), 1));
});

test('what other firmware left in flash does not stop saving', async (t) => {
  const flash = programmed();
  flash.set(noise(flash.length - SAVES).map((byte) => byte & 0x0f), SAVES);
  assert.match(await deal(t, flash, 0), /^[1-9.]{81}$/);
});

test('a save from firmware with more slots loses only its minefield', async (t) => {
  const large = await twoGames('70x70/700');
  assert(large.length > 2048, `a save of ${large.length} bytes fits the snapshot's buffer`);
  const flash = withSaves([large]);
  const player = seat(t, flash, await nearlyWon());
  await winSudoku(player);
  await enterName(player);
  const { winners } = await seat(t, flash, lastSave(flash)).desktop.run();
  assert.equal(winners.sudoku.easy.length, 1);
});

test('at a menu it sleeps until a key is pressed', () => {
  const pico = new Pico(withSaves([snapshot]));
  const { cycles } = pico;
  pico.run(60_000);
  assert.equal(pico.cycles, cycles);
  assert.deepEqual(pico.changes, []);
});
