// A tab with the games in it, played by the names of its targets. Time passes only when told to.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { stateOf } from './desktop.js';
import { browser, site } from './site.js';

/** @import { TestContext } from 'node:test' */
/** @import { BrowserContext, BrowserContextOptions, Page } from 'playwright-core' */

export const DESKTOP = { viewport: { width: 1024, height: 700 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
/** Only so that a test that fails also ends. */
const PATIENCE_MS = 60_000;
export const KEY = 'pixel-puzzles/save';

/**
 * A browser profile, which ends with the test. No page of it may fail or call on another host.
 * @param {TestContext} test
 * @param {BrowserContextOptions} [options]
 */
export async function profile(test, options) {
  const context = await browser.newContext({ ...DESKTOP, locale: 'en-GB', ...options });
  /** @type {string[]} */
  const faults = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  context.on('request', (request) => {
    if (!/^(blob:)?http:\/\/127\.0\.0\.1:\d+\//.test(request.url())) faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.clock.pauseAt('2100-01-01');
  return context;
}

/** @param {TestContext} test @param {BrowserContextOptions} [options] */
export async function visit(test, link = '', options) {
  return Player.open(await profile(test, options), site.url + link);
}

export class Player {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {BrowserContext} context */
  static async open(context, url = site.url) {
    const player = new Player(await context.newPage());
    // Listening takes a moment to begin, in which a chooser would be missed.
    player.page.on('filechooser', () => {});
    await player.page.goto(url);
    await player.started();
    return player;
  }

  async started() {
    await this.page.locator('canvas').waitFor();
    await this.wait();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Follows a link without leaving the page. @param {string} fragment */
  async follow(fragment) {
    await this.page.evaluate((hash) => void (location.hash = hash), fragment);
    await this.wait();
  }

  /** By default, for one frame. */
  wait(ms = 17) {
    return this.page.clock.runFor(ms);
  }

  /** The screen, the notice, and where a target is in CSS pixels. */
  look(target = '') {
    return this.page.evaluate(async (target) => {
      const main = /** @type {HTMLScriptElement} */ (document.querySelector('script')).src;
      /** @type {typeof import('../site/app/runner.js')} */
      const { run } = await import(new URL('runner.js', main).href);
      const seen = run((session) => ({
        screen: session.screen(),
        notice: session.notice(),
        area: [...(session.area(target) ?? [])].map((pixels) => pixels / devicePixelRatio),
      }));
      if (!seen) throw new Error('The session has failed.');
      return seen;
    }, target);
  }

  screen = async () => (await this.look()).screen;
  notice = async () => (await this.look()).notice;
  /** @param {string} target */
  has = async (target) => (await this.look(target)).area.length > 0;

  /** Waits for what the browser does in its own time. @param {() => Promise<unknown>} isDone */
  async until(isDone) {
    const end = Date.now() + PATIENCE_MS;
    while (!(await isDone())) {
      assert(Date.now() < end, `never came true: ${isDone}; ${JSON.stringify(await this.look())}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    await this.wait();
  }

  /** @param {string} target */
  async middle(target) {
    const { area, screen } = await this.look(target);
    assert(area.length, `no ${target} on ${screen}`);
    return { x: area[0] + area[2] / 2, y: area[1] + area[3] / 2 };
  }

  /** @param {string} target */
  async hover(target) {
    const { x, y } = await this.middle(target);
    await this.page.mouse.move(x, y);
  }

  /** @param {string} target @param {'left' | 'right' | 'middle'} [button] */
  async click(target, button) {
    const { x, y } = await this.middle(target);
    await this.page.mouse.click(x, y, { button });
    await this.wait();
  }

  /** @param {string} target */
  async tap(target) {
    const { x, y } = await this.middle(target);
    await this.page.touchscreen.tap(x, y);
    await this.wait();
  }

  /** Puts fingers down, moves them through `steps`, and lifts them `ms` later. @param {{ x: number, y: number }[][]} steps */
  async touch(steps, ms = 17) {
    const browser = await this.page.context().newCDPSession(this.page);
    for (const [index, touchPoints] of steps.entries()) {
      const type = index ? 'touchMove' : 'touchStart';
      await browser.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await this.wait(ms);
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await this.wait();
  }

  /** Types a key with the mouse over a cell. @param {string} cell @param {string} key */
  async enter(cell, key) {
    await this.hover(cell);
    await this.press(key);
  }

  /** @param {string} key */
  async press(key) {
    await this.page.keyboard.press(key);
    await this.wait();
  }

  /** Answers the chooser that `open` brings up. @param {() => Promise<unknown>} open @param {string} name @param {Buffer | string} data */
  async choose(open, name, data) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), open()]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(data) });
  }

  async stored(key = KEY) {
    const text = await this.page.evaluate((key) => localStorage.getItem(key), key);
    return text === null ? undefined : Buffer.from(text, 'latin1');
  }

  /** The games and winners that the desktop finds in the stored save. */
  async saved(key = KEY) {
    return stateOf(await this.stored(key));
  }

  /** A screenshot, which is also written to the folder WEB_SHOTS. @param {string} name */
  shot(name) {
    const folder = process.env.WEB_SHOTS;
    return this.page.screenshot({ path: folder && join(folder, `${name}.png`) });
  }
}
