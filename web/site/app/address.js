// The page's address: the link in it, and what its entry in the history keeps for a reload.
import { forgetLink, keep, listenToHistory } from './history.js';
import { run } from './runner.js';
import { loadBookmark, storeBookmark } from './storage.js';

/** @import { Session } from './host.js' */

/**
 * What a reload comes back to.
 * @typedef {object} Place
 * @property {string} [game] The game that is being played, if only behind its menu.
 * @property {string} [exercise] The classroom exercise on show, which is in no save.
 */

/** Until the address has been followed, its entry still holds the last visit's place. */
let isFollowed = false;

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
function comeBack(session, { game, exercise }) {
  if (exercise) return session.resume_exercise(exercise);
  return !!game && session.resume(game, loadBookmark(game));
}

/** @param {Session} session */
export function remember(session) {
  if (!isFollowed) return;
  const [game, exercise, bookmark] = [session.game(), session.exercise(), session.bookmark()];
  /** @type {Place} */
  const place = exercise ? { exercise } : { game };
  if (place.game && bookmark) storeBookmark(place.game, bookmark);
  keep(place);
}

export function listenToAddress() {
  run((session) => {
    if (comeBack(session, history.state ?? {})) forgetLink();
    else follow(session);
    isFollowed = true;
    session.greet();
  });
  listenToHistory(
    () => run(follow),
    (pages) => run((session) => Array.from({ length: pages }, () => session.go_back())),
  );
}
