// The desktop simulator, which reads the browser's saves and draws the pictures to compare with.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setting } from './site.js';

/**
 * What the tests read of the `state` command.
 * @typedef {object} State
 * @property {{ givens: string, cells: string, seconds: number, notes: Record<string, string> }} sudoku
 * @property {{ rows: string[] }} mines
 * @property {Record<string, Record<string, { name: string }[]>>} winners
 */

/**
 * Runs the program in a folder of its own, which holds `files`.
 * @template T
 * @param {string[]} options
 * @param {{ files: Record<string, Buffer | string | undefined>, input?: string }} given
 * @param {(output: string, read: (name: string) => Buffer) => T} look
 */
function run(options, { files, input }, look) {
  const cwd = mkdtempSync(join(tmpdir(), 'web-test-'));
  try {
    for (const [name, data] of Object.entries(files))
      if (data) writeFileSync(join(cwd, name), data);
    const env = { ...process.env, LANGUAGE: 'en', LC_ALL: 'en_US.UTF-8' };
    const output = execFileSync(setting('SIMULATOR'), options, {
      cwd,
      env,
      input,
      encoding: 'utf8',
    });
    return look(output, (name) => readFileSync(join(cwd, name)));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const SCRIPT = ['--data-dir', '.', '--script', '-'];

/** @param {Buffer | undefined} save @returns {State} */
export const stateOf = (save) =>
  run(SCRIPT, { files: { 'save.bin': save }, input: 'state' }, (output) => JSON.parse(output));

/** The save that a script leaves. @param {string[]} options @param {string[]} commands */
export const saveAfter = (options, commands) =>
  run([...SCRIPT, ...options], { files: {}, input: commands.join('\n') }, (_, read) =>
    read('save.bin'),
  );

/** The PNG of a board that has just been opened. @param {string} board @param {string[]} options */
export const pictureOf = (board, options) =>
  run(
    ['board', ...SCRIPT, ...options],
    { files: { board }, input: 'settle\nshot shot.png' },
    (_, read) => read('shot.png'),
  );

/** @param {string} givens */
export const solve = (givens) =>
  run(['check', 'puzzle'], { files: { puzzle: givens } }, (output) => output.trim().split('\t')[3]);

/** The rows of `history`, for the journal that follows a downloaded save. @param {Buffer} save */
export const historyOf = (save) =>
  run(
    ['history', '--data-dir', '.'],
    { files: { 'journal.bin': save.subarray(11 + save.readUInt16LE(5)) } },
    (output) =>
      output
        .trim()
        .split('\n')
        .slice(1)
        .map((row) => row.split(',')),
  );
