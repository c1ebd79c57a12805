// What the session asks of the page.
import { forgetLink } from './address.js';
import { put } from './canvas.js';
import { copy } from './clipboard.js';
import { chooseFile, chooseSave, download } from './files.js';
import { appendJournal, readJournal, replaceJournal } from './journal.js';
import { load, remove, store } from './storage.js';

const BUZZ_MS = 30;

/** @type {import('./host.js').Page} */
export const page = {
  steady: () => performance.now() >>> 0,
  wall: () => Date.now(),
  zone: () => -60 * new Date().getTimezoneOffset(),
  put,
  load,
  store,
  remove,
  read_journal: readJournal,
  append_journal: appendJournal,
  replace_journal: replaceJournal,
  choose_file: chooseFile,
  choose_save: chooseSave,
  download,
  copy,
  site: () => location.href.split('#')[0],
  forget_link: forgetLink,
  toggle_full_screen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  },
  vibrate: () => navigator.vibrate?.(BUZZ_MS),
};

/** Shows the canvas or a message, and hides the others. @param {string} selector */
export function showPart(selector) {
  for (const part of document.querySelectorAll('section, canvas')) {
    part.toggleAttribute('hidden', !part.matches(selector));
  }
}

let mirrored = '';

/**
 * Gives the browser's bars the theme, and screen readers the notice.
 * @param {import('./host.js').Session} session
 */
export function mirror(session) {
  const all = [session.language(), session.background(), session.notice()];
  if (all.join() === mirrored) return;
  mirrored = all.join();
  const [language, background, notice] = all;
  document.documentElement.lang = language;
  document.documentElement.style.background = background;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', background);
  document.querySelector('output')?.replaceChildren(notice);
}
