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
