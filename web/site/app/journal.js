// The journal: pieces in IndexedDB, in the order of their keys.
//
// IndexedDB may drop the last writes of a page that closes. So a piece is first staged in
// localStorage under the same key, where it is as safe as the save, and other tabs hear of it.
import { run } from './runner.js';
import { PREFIX, bytesOf, remove, store } from './storage.js';

const STAGED = 'journal/';
const PIECES = 'journal';
/** More pieces than this are joined into one at the start. */
const MOST_PIECES = 200;
/** Without IndexedDB, staged pieces stay. They must leave room for the save. */
const MOST_STAGED_BYTES = 2 ** 20;
/** Safari has been known never to answer. */
const PATIENCE_MS = 3000;

/** @type {IDBDatabase | undefined} */
let database;
/** The pieces that the session has not read. @type {Uint8Array[]} */
const unread = [];
/** @type {Set<number>} */
const known = new Set();
let lastKey = 0;
let stagedBytes = 0;

/** @param {Uint8Array[]} pieces */
export function join(pieces) {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}

/**
 * Resolves once the work is on disk.
 * @template T
 * @param {(pieces: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
function transact(work) {
  return new Promise((resolve, reject) => {
    if (!database) throw new Error('There is no database.');
    const transaction = database.transaction(PIECES, 'readwrite');
    const result = work(transaction.objectStore(PIECES));
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('pixel-puzzles', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(PIECES);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, PATIENCE_MS);
  });
}

/** @param {string | null} name A name in localStorage. */
const keyOf = (name) =>
  name?.startsWith(PREFIX + STAGED) ? Number(name.slice((PREFIX + STAGED).length)) : NaN;

/** @returns {[number, Uint8Array][]} */
function stagedPieces() {
  const names = Object.keys(localStorage).filter((name) => keyOf(name) > 0);
  return names.map((name) => [keyOf(name), bytesOf(localStorage.getItem(name) ?? '')]);
}

/** One that cannot be moved stays staged, for the next visit. @param {number} key @param {Uint8Array} piece */
async function move(key, piece) {
  stagedBytes += piece.length;
  try {
    await transact((pieces) => pieces.put(piece, key));
    remove(STAGED + key);
    stagedBytes -= piece.length;
  } catch {
    // It counts towards MOST_STAGED_BYTES.
  }
}

/** @param {IDBObjectStore} pieces @param {number} key @param {Uint8Array} whole */
function replaceUpTo(pieces, key, whole) {
  pieces.delete(IDBKeyRange.upperBound(key));
  pieces.put(whole, key);
}

/** All that is in the database, by key. It is tidied on the way. */
function storedPieces() {
  return transact((pieces) => {
    /** @type {Map<number, Uint8Array>} */
    const found = new Map();
    const [keys, values] = [pieces.getAllKeys(), pieces.getAll()];
    values.onsuccess = () => {
      keys.result.forEach((key, index) => found.set(Number(key), values.result[index]));
      // A piece that is still staged would be there twice once it is moved.
      if (found.size > MOST_PIECES && !stagedPieces().length) {
        replaceUpTo(pieces, Number(keys.result.at(-1)), join(values.result));
      }
    };
    return found;
  });
}

/** All that is stored, whichever tab has written it. */
export const wholeJournal = () =>
  storedPieces().then(
    (found) => join([...found.values()]),
    () => new Uint8Array(),
  );

/** @param {number} key @param {Uint8Array} piece */
function receive(key, piece) {
  if (!known.has(key)) unread.push(piece);
  known.add(key);
  lastKey = Math.max(lastKey, key);
}

/** Reads the journal. Whatever fails, the games start. */
export async function openJournal() {
  /** @type {Map<number, Uint8Array>} */
  const found = new Map();
  let note = (/** @type {number} */ key, /** @type {Uint8Array} */ piece) =>
    void found.set(key, piece);
  window.addEventListener('storage', ({ key, newValue }) => {
    if (keyOf(key) > 0 && newValue) note(keyOf(key), bytesOf(newValue));
  });
  try {
    database = await openDatabase().catch(() => undefined);
    const staged = stagedPieces();
    staged.forEach(([key, piece]) => note(key, piece));
    await Promise.all(staged.map(([key, piece]) => move(key, piece)));
    (await storedPieces()).forEach((piece, key) => note(key, piece));
  } catch {
    // What has not been read must not be replaced.
    database = undefined;
  }
  note = (key, piece) => void receive(key, piece);
  [...found].sort(([one], [other]) => one - other).forEach(([key, piece]) => note(key, piece));
}

/** @type {import('./host.js').Page['read_journal']} */
export const readJournal = () => join(unread.splice(0));

/** @type {import('./host.js').Page['append_journal']} */
export function appendJournal(bytes) {
  if (stagedBytes > MOST_STAGED_BYTES) throw new Error('The database takes no more.');
  // Later than every other, even if the clock is set back, and unlike another tab's.
  const key = Math.max(Math.floor(lastKey) + 1, Date.now()) + Math.random();
  store(STAGED + key, bytes);
  known.add((lastKey = key));
  move(key, bytes.slice());
}

/** @type {import('./host.js').Page['replace_journal']} */
export function replaceJournal(bytes) {
  if (!database || unread.length) throw new Error('The journal has not been read whole.');
  const [key, whole] = [Math.floor(lastKey) + 1, bytes.slice()];
  known.add((lastKey = key));
  // If this fails, the pieces stay as they were.
  transact((pieces) => replaceUpTo(pieces, key, whole)).catch(() =>
    run((session) => session.journal_failed()),
  );
}
