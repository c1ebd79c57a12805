// The chief ways in, in Firefox. Playwright drives only a build of its own, so Puppeteer does here.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import puppeteer from 'puppeteer-core';
import { FIELD, NEARLY } from './boards.js';
import { serve, setting } from './server.js';

/** @import { KeyInput } from 'puppeteer-core' */

const site = await serve();
const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath: setting('FIREFOX'),
  timeout: 120_000,
});
after(async () => {
  await browser.close();
  site.stop();
});

/** A tab in a profile of its own, in which nothing may fail. @param {import('node:test').TestContext} t */
async function visit(t, link = '') {
  const context = await browser.createBrowserContext();
  const [page, faults] = [await context.newPage(), /** @type {unknown[]} */ ([])];
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => faults.push(error));
  t.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(site.url + link);
  /** Waits for an element whose text starts so. @param {string} start */
  const find = async (start, among = '*') => {
    const found = await page.waitForSelector(`xpath///main//${among}[starts-with(., "${start}")]`);
    return found ?? assert.fail();
  };
  /** @param {...KeyInput} keys */
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  return { page, find, press };
}

test('in Firefox, a Sudoku is finished by keys, and is drawn', async (t) => {
  const { page, find, press } = await visit(t, `#sudoku=${NEARLY}`);
  // The clock is real here, so on a busy machine an arrow would be down long enough to repeat.
  for (const [index, digit] of /** @type {const} */ (['5', '3', '4']).entries()) {
    await (await find(`empty, row 1, column ${index + 1}`, '*[@role="gridcell"]')).focus();
    await press(digit);
    await find(index < 2 ? digit : 'Solved!', 'output');
  }
  await page.waitForSelector('xpath///output[contains(., "pts")]');
  const { data } = PNG.sync.read(Buffer.from(await page.screenshot()));
  assert(new Set(new Uint32Array(Uint8Array.from(data).buffer)).size > 50);
});

test('in Firefox, a right click flags, a reload keeps it, and Back goes to the menu', async (t) => {
  const { page, find } = await visit(t, FIELD);
  const cell = await find('covered, row 1, column 1', '*[@role="gridcell"]');
  const { x, y, width, height } = (await cell.boundingBox()) ?? assert.fail();
  await page.mouse.click(x + width / 2, y + height / 2, { button: 'right' });
  await find('flag, row 1, column 1');
  await page.reload();
  await find('flag, row 1, column 1');
  await page.evaluate(() => history.back());
  await find('Continue Minesweeper', 'button');
});

test('in Firefox, Tab and Space change a setting once', async (t) => {
  const { find, press } = await visit(t);
  await (await find('Settings', 'button')).focus();
  await press('Enter');
  await find('Language: English', 'button');
  await press('Tab', ' ');
  await find('Theme: Dark', 'button');
  await press('Tab', ' ');
  await find('Sounds: Yes', 'button');
  await find('Theme: Dark', 'button');
});
