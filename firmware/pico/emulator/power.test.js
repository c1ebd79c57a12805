// Cuts the power at each erase and write of a save. The save is a change of language, so the first
// picture after the cut tells which one came back.
import assert from 'node:assert/strict';
import test from 'node:test';
import { Desktop, twoGames } from './desktop.js';
import { powerCuts, savesBeforeErase, withSaves } from './flash.js';
import { Pico } from './pico.js';
import { Player } from './player.js';
import { difference } from './screen.js';

const old = await twoGames();
/** An earlier save, which must never come back. */
const stale = await new Desktop(old, '--theme', 'dark').close();

/** Makes the firmware save. @param {Buffer} flash @param {Buffer} [snapshot] the save in it */
async function changeLanguage(flash, snapshot) {
  const player = new Player(flash, snapshot);
  const before = player.pico.screen.pixels.slice();
  try {
    await player.choose('settings');
    await player.goDownTo('field:lang');
    await player.press('right');
  } finally {
    await player.desktop.close();
  }
  const after = new Pico(flash).screen.pixels;
  assert.notEqual(difference(before, after), 0, 'the change was not saved');
  return { pictures: [before, after], changes: player.pico.changes, keys: player.keys };
}

/**
 * @param {import('node:test').TestContext} t
 * @param {Buffer[]} history the saves that came before
 * @returns the kinds of change that were cut
 */
async function cutEverywhere(t, history) {
  const { pictures, changes, keys } = await changeLanguage(withSaves(history), history.at(-1));
  const shown = (/** @type {Pico} */ pico) =>
    pictures.findIndex((picture) => difference(picture, pico.screen.pixels) === 0);
  const counts = [0, 0];
  for (const { flash, kind, name } of powerCuts(withSaves(history), changes)) {
    const pico = new Pico(flash);
    const which = shown(pico);
    assert(which >= 0, `${name}: neither the old save nor the new one came back`);
    counts[which]++;
    if (kind === 'erase') {
      for (const key of keys) pico.press(key);
      assert.equal(shown(new Pico(flash)), 1 - which, `${name}: the next save was lost`);
    }
  }
  assert(counts.every((count) => count > 0));
  t.diagnostic(`${counts[0]} cuts left the old save, and ${counts[1]} the new one`);
  return changes.map(({ kind }) => kind);
}

test('a power cut in a save leaves the old one or the new one', async (t) => {
  await cutEverywhere(t, [stale, old]);
});

test('so does a power cut in a save that moves on to a new sector', async (t) => {
  const history = [...Array(savesBeforeErase(old) - 1).fill(stale), old];
  assert((await cutEverywhere(t, history)).includes('erase'));
});
