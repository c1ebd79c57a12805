// The page's address: the link in it, and what its entry in the history keeps for a reload.
import { run } from './runner.js';
import { loadBookmark, storeBookmark } from './storage.js';

/** @import { Session } from './host.js' */

/**
 * @typedef {object} Place
 * @property {string} [game] The game that is being played, if only behind its menu.
 * @property {string} [exercise] The classroom exercise on show, which is in no save.
 * @property {number} [began] When that began, by `Date.now`.
 */

/** What a reload should come back to, once the address has been followed. @type {Place | undefined} */
let place;

/** @param {Session} session */
function follow(session) {
  let fragment = location.hash;
  try {
    fragment = decodeURIComponent(fragment);
  } catch {
    // The session says what is wrong with it.
  }
  if (fragment) session.follow_link(fragment);
}

/** @param {Session} session @param {Place} last */
function comeBack(session, { game, exercise, began }) {
  if (!exercise || began === undefined) return !!game && session.resume(game, loadBookmark(game));
  return session.resume_exercise(exercise, Math.min(Math.max(Date.now() - began, 0), 2 ** 30));
}

/** @param {Session} session */
export function remember(session) {
  if (!place) return;
  const [screen, exercise] = [session.screen(), session.exercise()];
  const isBoard = screen === 'sudoku' || screen === 'mines';
  if (exercise) {
    place = { exercise, began: place.began ?? Date.now() };
  } else if (screen === 'menu') {
    if (place.game) forgetLink();
    place = {};
  } else {
    place = { game: isBoard ? screen : place.game };
    if (isBoard) storeBookmark(screen, session.bookmark());
  }
  try {
    if (JSON.stringify(place) !== JSON.stringify(history.state)) history.replaceState(place, '');
  } catch {
    // Safari limits how often. The next call tries again.
  }
}

export function forgetLink() {
  history.replaceState(null, '', location.pathname + location.search);
}

export function listenToAddress() {
  run((session) => {
    const last = history.state ?? {};
    const isBack = comeBack(session, last);
    place = isBack ? last : {};
    if (!isBack) follow(session);
  });
  // Unlike `hashchange`, this also comes when the same link is followed again.
  window.addEventListener('popstate', () => run(follow));
}
