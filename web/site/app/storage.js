// Snapshots in localStorage, whose writes are complete before a closing page is gone.

/** @param {number} place */
const key = (place) => `pixel-puzzles/save${place ? `-${place}` : ''}`;

/** @type {import('./host.js').Page['load']} */
export function load(place) {
  const text = localStorage.getItem(key(place));
  return text === null ? undefined : Uint8Array.from(text, (byte) => byte.charCodeAt(0));
}

/** A character holds a byte. @type {import('./host.js').Page['store']} */
export function store(place, snapshot) {
  localStorage.setItem(
    key(place),
    Array.from(snapshot, (byte) => String.fromCharCode(byte)).join(''),
  );
}

/** The tab's own place on a game's board, if it was kept. @param {string} game */
export function loadBookmark(game) {
  try {
    return Uint8Array.from(sessionStorage[`pixel-puzzles/${game}`].split(','), Number);
  } catch {
    return new Uint8Array();
  }
}

/** @param {string} game @param {Uint8Array} bookmark */
export function storeBookmark(game, bookmark) {
  try {
    sessionStorage[`pixel-puzzles/${game}`] = bookmark.join();
  } catch {
    // A reload then finds the board, though not the place on it.
  }
}
