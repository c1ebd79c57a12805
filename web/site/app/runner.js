// Runs the session: a frame after each input and whenever one is due, and otherwise nothing.
import { remember } from './address.js';
import { mirror } from './mirror.js';
import { dress, showPart } from './page.js';

/** @import { Session } from './host.js' */

/** The milliseconds of a frame that long work, such as dealing, may take. */
const WORK = 10;

/** @type {Session | undefined} */
let session;
let frame = 0;
let timer = 0;

/** @param {Session} started */
export function start(started) {
  session = started;
}

/**
 * Tells the session something, and has a frame follow.
 * @template T
 * @param {(session: Session) => T} action
 */
export function run(action) {
  wake();
  return guard(action);
}

/**
 * A session that has failed is never called again, so that it cannot save what it has become.
 * @template T
 * @param {(session: Session) => T} action
 */
function guard(action) {
  if (!session) return undefined;
  try {
    const result = action(session);
    remember(session);
    return result;
  } catch (error) {
    session = undefined;
    showPart('#stopped');
    throw error;
  }
}

function wake() {
  clearTimeout(timer);
  frame ||= requestAnimationFrame(() => guard(step));
}

/** @param {Session} session */
function step(session) {
  const end = performance.now() + WORK;
  let delay;
  do delay = session.tick();
  while (delay === 0 && performance.now() < end);
  session.draw();
  dress(session);
  mirror(session);
  frame = 0;
  if (delay === 0) wake();
  else if (delay !== undefined) timer = window.setTimeout(wake, delay);
}
