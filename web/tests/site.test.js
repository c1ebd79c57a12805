// The site as files: its size, offline use, updates, and a browser that cannot run it.
import assert from 'node:assert/strict';
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { FIELD } from './boards.js';
import { Player, profile, visit } from './player.js';
import { browser, serve, site } from './site.js';

/** @param {Player} player */
const isKept = (player) =>
  player.page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated');

test('the whole site is at most 450 KB gzipped', (t) => {
  const paths = readdirSync(site.root, { recursive: true }).map((name) =>
    join(site.root, `${name}`),
  );
  const files = paths.filter((path) => statSync(path).isFile());
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert(bytes <= 450_000);
});

test('once visited it plays offline, at any of its addresses', async (t) => {
  const [own, context] = [await serve(), await profile(t)];
  const first = await Player.open(context, own.url);
  await first.until(() => isKept(first));
  own.stop();
  await (await context.newCDPSession(first.page)).send('Network.clearBrowserCache');
  await context.setOffline(true);
  await first.reload();
  await first.page.close();
  const second = await Player.open(context, `${own.url}index.html?from=mail${FIELD}`);
  await second.click('cell:1,1', 'right');
  assert.equal((await second.saved()).mines.rows[0], 'F####');
});

test('a new version replaces the cached one, and the game goes on', async (t) => {
  const own = await serve();
  const player = await Player.open(await profile(t), own.url + FIELD);
  await player.until(() => isKept(player));

  own.root = mkdtempSync(join(tmpdir(), 'web-test-'));
  t.after(() => rmSync(own.root, { recursive: true }));
  cpSync(site.root, own.root, { recursive: true });
  const [version] = /(?<=app-)\d+/.exec(readdirSync(own.root).join()) ?? assert.fail();
  renameSync(join(own.root, `app-${version}`), join(own.root, 'app-1'));
  for (const path of ['index.html', 'worker.js'].map((name) => join(own.root, name))) {
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll(version, '1'));
  }

  await player.reload();
  const kept = () => player.page.evaluate(() => caches.keys());
  await player.until(async () => `${await kept()}` === `pixel-puzzles ${own.url} 1`);
  own.stop();
  await player.reload();
  assert.equal(
    await player.page.locator('script[type=module]').getAttribute('src'),
    'app-1/main.js',
  );
  assert.equal(await player.screen(), 'mines');
});

test('the manifest has what a home screen needs', async (t) => {
  const player = await visit(t);
  const tools = await player.page.context().newCDPSession(player.page);
  const { errors, data } = await tools.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  const { display, icons } = JSON.parse(data ?? '');
  assert.equal(display, 'standalone');
  const size = await player.page.evaluate(async (src) => {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return `${width}x${height}`;
  }, icons[0].src);
  assert.equal(size, icons[0].sizes);
});

test('without JavaScript or WebAssembly the page says what it needs', async (t) => {
  for (const javaScriptEnabled of [false, true]) {
    const page = await browser.newPage({ javaScriptEnabled });
    t.after(() => page.close());
    await page.addInitScript(() => Reflect.deleteProperty(window, 'WebAssembly'));
    await Promise.all([javaScriptEnabled && page.waitForEvent('pageerror'), page.goto(site.url)]);
    assert(await page.getByText('need JavaScript and WebAssembly').isVisible());
    assert(await page.locator('canvas').isHidden());
  }
});

test('an offline cache that was lost is filled again', async (t) => {
  const own = await serve();
  const player = await Player.open(await profile(t), own.url);
  await player.until(() => isKept(player));
  await player.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await player.reload();
  await player.until(() => player.page.evaluate(async () => !!(await caches.match('./'))));
  await player.until(() => player.page.evaluate(async () => !!(await caches.match('icon.png'))));
  own.stop();
  await (await player.page.context().newCDPSession(player.page)).send('Network.clearBrowserCache');
  await player.reload();
  assert.equal(await player.screen(), 'menu');
});

test('a slow download says that it is loading, and a broken one that it failed', async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  /** @type {Promise<import('playwright-core').Route>} */
  const held = new Promise((resolve) => page.route('**/*.wasm', resolve));
  await page.goto(site.url, { waitUntil: 'commit' });
  const download = await held;
  await page.getByText('Loading…').waitFor();
  assert(await page.getByText('need JavaScript and WebAssembly').isHidden());
  await download.abort();
  await page.getByText('could not be loaded').waitFor();
});
