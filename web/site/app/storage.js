// Small things in localStorage, whose writes are complete before a closing page is gone.

export const PREFIX = 'pixel-puzzles/';

/** A character holds a byte. @param {string} text */
export const bytesOf = (text) => Uint8Array.from(text, (byte) => byte.charCodeAt(0));

/** @type {import('./host.js').Page['load']} */
export function load(name) {
  const text = localStorage.getItem(PREFIX + name);
  return text === null ? undefined : bytesOf(text);
}

/** @type {Promise<unknown> | undefined} */
let persisting;

/** @type {import('./host.js').Page['store']} */
export function store(name, bytes) {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  localStorage.setItem(PREFIX + name, text);
  // Or Safari clears it after a week unused. Firefox asks the player, so not before there is a game.
  persisting ??= navigator.storage?.persist?.().catch(() => false);
}

/** @type {import('./host.js').Page['remove']} */
export const remove = (name) => localStorage.removeItem(PREFIX + name);

/** The tab's own place on a game's board, if it was kept. @param {string} game */
export function loadBookmark(game) {
  try {
    return Uint8Array.from(sessionStorage[PREFIX + game].split(','), Number);
  } catch {
    return new Uint8Array();
  }
}

/** @param {string} game @param {Uint8Array} bookmark */
export function storeBookmark(game, bookmark) {
  try {
    sessionStorage[PREFIX + game] = bookmark.join();
  } catch {
    // A reload then finds the board, though not the place on it.
  }
}
