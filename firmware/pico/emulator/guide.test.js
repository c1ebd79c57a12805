import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import test from 'node:test';

const ROOT = new URL('../../../', import.meta.url);
const read = (/** @type {string} */ path) => readFileSync(new URL(path, ROOT), 'utf8');
const unindent = (/** @type {string} */ text) => text.replace(/^ +/gm, '');

test('each Rust block of docs/porting.md is code that is compiled', () => {
  const sources = ['docs/porting/src/', 'firmware/bluepill/src/', 'firmware/pico/src/'].flatMap((folder) =>
    readdirSync(new URL(folder, ROOT))
      .filter((name) => name.endsWith('.rs'))
      .map((name) => unindent(read(folder + name))),
  );
  const blocks = [...read('docs/porting.md').matchAll(/^```rust.*\n([^]*?)^```/gm)];
  assert.notEqual(blocks.length, 0);
  for (const [, block] of blocks) {
    assert(sources.some((source) => source.includes(unindent(block))), `in no source:\n${block}`);
  }
});
