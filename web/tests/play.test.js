// Both games by mouse, finger and keyboard, and the picture that they make.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { FIELD, NEARLY, PUZZLE, WIDE_FIELD, blanks, cell } from './boards.js';
import { pictureOf, saveAfter, solve } from './desktop.js';
import { KEY, PHONE, visit } from './player.js';

/** @import { Player } from './player.js' */

/** Notes the area of all that the canvas is sent from now on. @param {Player} player */
function watchCanvas(player) {
  return player.page.evaluateHandle(() => {
    const sent = { pixels: 0, frames: 0 };
    const { prototype } = CanvasRenderingContext2D;
    prototype.putImageData = new Proxy(prototype.putImageData, {
      apply(put, context, all) {
        sent.pixels += all[0].width * all[0].height;
        Reflect.apply(put, context, all);
      },
    });
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (then) => (sent.frames++, request(then));
    return sent;
  });
}

/** @param {Player} player */
const canvasSize = (player) =>
  player.page
    .locator('canvas')
    .evaluate((/** @type {HTMLCanvasElement} */ canvas) => `${canvas.width}x${canvas.height}`);

test('a dealt Sudoku is won by mouse, and signed by keyboard', async (t) => {
  const player = await visit(t);
  await player.click('sudoku');
  await player.click('level:easy');
  await player.wait(1000);
  const { givens } = (await player.saved()).sudoku;
  const solution = solve(givens);
  for (const index of blanks(givens)) {
    await player.hover(cell(index));
    await player.click(`pick:${solution[index]}`);
  }
  await player.wait(3000);
  await player.shot('desktop-sudoku-won');
  if ((await player.screen()) !== 'name') await player.click('ok');
  await player.page.keyboard.type('ana2');
  await player.click('ok');
  assert.deepEqual((await player.saved()).winners.sudoku.easy[0].name, 'ana2');
});

test('a minefield is won with the classic buttons, and no context menu opens', async (t) => {
  const player = await visit(t, FIELD);
  const menus = await player.page.evaluateHandle(() => {
    /** @type {boolean[]} */
    const prevented = [];
    window.addEventListener('contextmenu', (event) => prevented.push(event.defaultPrevented));
    return prevented;
  });
  await player.click('cell:1,1', 'right');
  assert.deepEqual(await menus.jsonValue(), [true]);
  await player.page.keyboard.down('Shift');
  await player.click('cell:1,3');
  await player.page.keyboard.up('Shift');
  await player.click('cell:1,4');
  assert.deepEqual((await player.saved()).mines.rows.slice(0, 2), ['F#F1#', '#2###']);

  await player.click('cell:1,4', 'middle');
  await player.wait(2000);
  assert.equal((await player.saved()).mines.rows[0], 'F#F10');
  await player.hover('cell:2,2');
  const { mouse } = player.page;
  await mouse.down({ button: 'left' });
  await mouse.down({ button: 'right' });
  await mouse.up({ button: 'left' });
  await mouse.up({ button: 'right' });
  await player.wait(3000);
  await player.shot('desktop-mines-won');
  assert.match(await player.notice(), /Cleared/);
});

test('on a phone, a Sudoku is won by touch', async (t) => {
  const player = await visit(t, `#sudoku=${NEARLY}`, PHONE);
  assert.equal(await canvasSize(player), '1170x2532');
  await player.shot('phone-sudoku');
  for (const [index, digit] of [...'534'].entries()) {
    await player.tap(cell(index));
    await player.tap(`digit:${digit}`);
  }
  await player.wait(3000);
  assert.match(await player.notice(), /Solved/);
});

test('on a phone, a wide field turns, a hold flags and buzzes, and two fingers zoom', async (t) => {
  const player = await visit(t, WIDE_FIELD, PHONE);
  const buzzes = await player.page.evaluateHandle(() => {
    const buzzes = { count: 0 };
    navigator.vibrate = () => Boolean(++buzzes.count);
    return buzzes;
  });
  const [first, next] = [await player.middle('cell:1,1'), await player.middle('cell:1,2')];
  assert(next.x === first.x && next.y > first.y, 'a row runs down the screen');
  // Between the fingers, so it stays in view.
  const side = async () => (await player.look('cell:6,11')).area[2];
  const whole = await side();
  assert(whole >= 36, `a cell of ${whole} CSS pixels is too small for a finger`);
  await player.tap('cell:2,2');
  await player.touch([[first]], 700);
  const { rows } = (await player.saved()).mines;
  assert.deepEqual([rows[0].slice(0, 3), rows[1].slice(0, 3)], ['F2#', '#3#']);
  await player.shot('phone-mines');

  /** @param {number} gap */
  const apart = (gap) => [-gap, gap].map((by) => ({ x: 195 + by, y: 400 }));
  await player.touch([apart(120), apart(90), apart(60)], 700);
  const pinched = await side();
  assert(pinched < whole);
  await player.touch([apart(60), apart(90), apart(120)]);
  assert((await side()) > pinched);
  assert.deepEqual((await player.saved()).mines.rows, rows, 'a pinch neither digs nor flags');
  assert.deepEqual(await buzzes.jsonValue(), { count: 1 });
});

test('a pinch keeps the cell between the fingers, and two fingers pan', async (t) => {
  const player = await visit(t, WIDE_FIELD, PHONE);
  const { x, y } = await player.middle('cell:5,10');
  /** @param {number} gap */
  const apart = (gap, down = 0) => [-gap, gap].map((by) => ({ x, y: y + by + down }));
  const side = async () => (await player.look('cell:5,10')).area[2];
  const whole = await side();
  await player.touch([apart(60), apart(80), apart(100)]);
  const zoomed = await player.middle('cell:5,10');
  assert((await side()) > 1.4 * whole);
  assert(Math.hypot(zoomed.x - x, zoomed.y - y) <= (await side()), JSON.stringify([zoomed, x, y]));
  await player.touch([apart(60), apart(60, -60), apart(60, -120)]);
  const panned = await player.middle('cell:5,10');
  assert(Math.abs(panned.y - (zoomed.y - 120)) <= (await side()));
});

test('a late second finger is no hold, and a turn of the phone ends a press', async (t) => {
  const player = await visit(t, WIDE_FIELD, PHONE);
  const { rows } = (await player.saved()).mines;
  const fingers = [await player.middle('cell:2,2'), await player.middle('cell:5,5')];
  const tools = await player.page.context().newCDPSession(player.page);
  /** @param {number} count */
  const touch = async (count) => {
    const touchPoints = fingers.slice(0, count);
    await tools.send('Input.dispatchTouchEvent', {
      type: count ? 'touchStart' : 'touchEnd',
      touchPoints,
    });
  };
  for (const count of [1, 2, 0]) {
    await touch(count);
    await player.wait(700);
  }
  assert.deepEqual((await player.saved()).mines.rows, rows);
  await touch(1);
  await player.page.setViewportSize({ width: 844, height: 390 });
  await player.until(async () => (await canvasSize(player)) === '2532x1170');
  await touch(0);
  await player.wait(700);
  assert.deepEqual((await player.saved()).mines.rows, rows);
});

test('"Original" cells have one size at any density', async (t) => {
  const save = saveAfter(['--scaling', 'original'], []).toString('latin1');
  const sides = [];
  for (const deviceScaleFactor of [1, 2]) {
    const player = await visit(t, '', { deviceScaleFactor });
    await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, save]);
    await player.follow(FIELD);
    sides.push((await player.look('cell:1,1')).area[2]);
  }
  assert.deepEqual(sides, [16, 16]);
});

test("a large field's first opening is animated, though it is saved as it is dealt", async (t) => {
  const options = ['--game', 'mines', '--level', '40x30/130', '--seed', '1'];
  const save = saveAfter(options, []).toString('latin1');
  const player = await visit(t);
  await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, save]);
  await player.reload();
  await player.click('resume:mines');
  await player.wait(500);
  await player.click('cell:15,20');
  const sent = await watchCanvas(player);
  let frames = 0;
  for (let frame = 0, last = 0; frame < 20; frame++) {
    await player.wait();
    const { pixels } = await sent.jsonValue();
    frames += Number(pixels > last);
    last = pixels;
  }
  assert(frames >= 3, `${frames} frames`);
});

test('the canvas follows a turn of the phone', async (t) => {
  const player = await visit(t, `#sudoku=${PUZZLE}`, PHONE);
  await player.page.setViewportSize({ width: 844, height: 390 });
  await player.until(async () => (await canvasSize(player)) === '2532x1170');
  await player.tap('cell:9,1');
  await player.tap('digit:3');
  assert.equal((await player.saved()).sudoku.cells[72], '3');
  await player.shot('phone-sideways');
});

test("the keyboard plays, and the browser's shortcuts are left alone", async (t) => {
  const player = await visit(t, `#sudoku=${PUZZLE}`);
  await player.enter('cell:1,3', '4');
  await player.press('ArrowRight');
  await player.press('Numpad6');
  await player.wait(2000);
  assert.equal((await player.saved()).sudoku.cells.slice(0, 4), '5346');
  await player.press('Control+z');
  assert.equal((await player.saved()).sudoku.cells.slice(0, 4), '534.');
  await player.press('Shift+Digit2');
  assert.deepEqual((await player.saved()).sudoku.notes, { '1,4': '2' });

  const taken = await player.page.evaluate(() => {
    const keys = [
      ...['F1', 'F5', 'F11', 'F12', 'Tab'].map((key) => ({ key })),
      ...[...'rltwfpv+-01'].map((key) => ({ key, ctrlKey: true })),
      ...['ArrowLeft', 'd'].map((key) => ({ key, altKey: true })),
      { key: 'y', metaKey: true },
      { key: 'C', ctrlKey: true, shiftKey: true },
      { key: 'ArrowDown' },
    ];
    return keys.filter(
      (key) => !dispatchEvent(new KeyboardEvent('keydown', { ...key, cancelable: true })),
    );
  });
  assert.deepEqual(taken, [{ key: 'ArrowDown' }]);
});

test('Ctrl and the wheel zoom a field, and Ctrl+C copies a Sudoku', async (t) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const player = await visit(t, WIDE_FIELD, { permissions });
  const side = async () => (await player.look('cell:1,1')).area[2];
  const whole = await side();
  await player.hover('cell:1,1');
  await player.page.keyboard.down('Control');
  await player.page.mouse.wheel(0, -120);
  await player.page.keyboard.up('Control');
  await player.until(async () => (await side()) > whole);

  await player.follow(`#sudoku=${PUZZLE}`);
  await player.press('Control+c');
  const copied = () => player.page.evaluate(() => navigator.clipboard.readText());
  await player.until(async () => (await copied()).trim() === PUZZLE);
});

for (const [ratio, colorScheme] of /** @type {const} */ ([
  [1, 'light'],
  [1.5, 'dark'],
])) {
  test(`at a ratio of ${ratio}, the ${colorScheme} picture is the simulator's`, async (t) => {
    const viewport = { width: 800, height: 600 };
    const options = { viewport, deviceScaleFactor: ratio, colorScheme, locale: 'es-MX' };
    const player = await visit(t, `#sudoku=${PUZZLE}`, options);
    const ours = PNG.sync.read(await player.shot(`desktop-${colorScheme}`));
    const size = `${800 * ratio}x${600 * ratio}`;
    const device = ['--display', size, '--theme', colorScheme, '--lang', 'es'];
    const theirs = PNG.sync.read(pictureOf(PUZZLE, device));
    assert.equal(`${ours.width}x${ours.height}`, size);
    assert(ours.data.equals(theirs.data), 'the pixels differ');
    assert.equal(await player.page.locator('html').getAttribute('lang'), 'es');
  });
}

test('a move sends a small part of the canvas, and an idle page does nothing', async (t) => {
  const player = await visit(t, FIELD);
  await player.hover('cell:1,1');
  await player.wait(2000);
  const sent = await watchCanvas(player);
  await player.click('cell:1,1', 'right');
  const { pixels } = await sent.jsonValue();
  assert(pixels > 0 && pixels < (1024 * 700) / 8, `${pixels} pixels for a flag`);

  await player.click('menu');
  await player.wait(1000);
  const before = await sent.jsonValue();
  await player.wait(3_600_000);
  assert.deepEqual(await sent.jsonValue(), before);
});

test('a hidden tab pauses', async (t) => {
  const player = await visit(t, `#sudoku=${PUZZLE}`);
  await player.enter('cell:1,3', '4');
  await player.wait(3000);
  // A browser without windows hides no tab by itself.
  await player.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await player.wait(60_000);
  assert(await player.has('resume'));
  assert.equal((await player.saved()).sudoku.seconds, 3);
});
