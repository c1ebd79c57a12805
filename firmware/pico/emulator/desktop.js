// The desktop simulator, set up like the Pico and driven through its script interface.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { SIZE, fromPng } from './screen.js';

const PROGRAM = process.env.SIMULATOR ?? assert.fail('SIMULATOR is not set; run ../test');
const DEVICE = ['--display', `${SIZE}x${SIZE}`, '--colors', 'rgb565', '--input', 'buttons'];

/**
 * What the tests read of the `state` command.
 * @typedef {object} State
 * @property {string} screen
 * @property {string} focus
 * @property {Record<string, number[]>} targets
 * @property {{ status: string, givens: string, cells: string }} sudoku
 * @property {{ status: string, left: number, rows: string[] }} mines
 * @property {Record<string, Record<string, { name: string }[]>>} winners
 */

export class Desktop {
  #folder = mkdtempSync(join(tmpdir(), 'pico-test-'));
  #process;
  #answers;

  /** @param {Buffer} [snapshot] @param {string[]} options */
  constructor(snapshot, ...options) {
    if (snapshot) writeFileSync(join(this.#folder, 'save.bin'), snapshot);
    const all = [...DEVICE, '--no-journal', '--data-dir', this.#folder, '--script', '-', ...options];
    const env = { ...process.env, LANGUAGE: 'en', LC_ALL: 'en_US.UTF-8' };
    this.#process = spawn(PROGRAM, all, { env, stdio: ['pipe', 'pipe', 'inherit'] });
    this.#answers = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
  }

  /** Runs these commands. @param {string[]} commands @returns {Promise<State>} */
  async run(...commands) {
    this.#process.stdin.write([...commands, 'state\n'].join('\n'));
    const { done, value } = await this.#answers.next();
    assert(!done, `the simulator ended at: ${commands}`);
    return JSON.parse(value);
  }

  async picture() {
    const path = join(this.#folder, 'shot.png');
    await this.run(`shot ${path}`);
    return fromPng(readFileSync(path));
  }

  /** Ends the program, and returns the snapshot that it leaves. */
  async close() {
    this.#process.stdin.end();
    if (this.#process.exitCode === null) await once(this.#process, 'exit');
    const snapshot = readFileSync(join(this.#folder, 'save.bin'));
    rmSync(this.#folder, { recursive: true });
    return snapshot;
  }
}

/** @param {string} givens */
export function solve(givens) {
  const folder = mkdtempSync(join(tmpdir(), 'pico-test-'));
  const file = join(folder, 'puzzle.txt');
  writeFileSync(file, givens);
  const report = execFileSync(PROGRAM, ['check', file], { encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  return report.trim().split('\t')[3];
}

/** The target at this index of a grid that is read row by row. @param {number} index */
export function cell(index, columns = 9) {
  return `cell:${Math.floor(index / columns) + 1},${(index % columns) + 1}`;
}

/** A snapshot with a Sudoku that lacks two digits. */
export async function nearlyWon() {
  const first = new Desktop(undefined, '--game', 'sudoku', '--level', 'easy', '--seed', '1');
  const { givens } = (await first.run('settle')).sudoku;
  const solution = solve(givens);
  const blanks = [...givens].flatMap((given, index) => (given === '.' ? [index] : []));
  const moves = blanks.slice(2).flatMap((at) => [`move ${cell(at)}`, `key ${solution[at]}`]);
  await first.run(...moves, 'wait 200000');
  return first.close();
}

/** That Sudoku, and a minefield that is begun. */
export async function twoGames(level = 'intermediate') {
  const options = ['--game', 'mines', '--level', level, '--seed', '1'];
  const second = new Desktop(await nearlyWon(), ...options);
  await second.run('key a', 'settle', 'wait 7000');
  return second.close();
}
