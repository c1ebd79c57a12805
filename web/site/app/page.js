// What the session asks of the page.
import { put } from './canvas.js';
import { copy } from './clipboard.js';
import { chooseFile, chooseSave, download } from './files.js';
import { forgetLink } from './history.js';
import { appendJournal, readJournal, replaceJournal } from './journal.js';
import { play } from './sound.js';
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
  play,
  vibrate: () => navigator.vibrate?.(BUZZ_MS),
};

/** Shows the canvas or a message, and hides the others. @param {string} selector */
export function showPart(selector) {
  for (const part of document.querySelectorAll('section, canvas, #mirror')) {
    part.toggleAttribute('hidden', !part.matches(selector));
  }
}

let dressed = '';

/**
 * Gives the page the language, and the browser's bars the theme.
 * @param {import('./host.js').Session} session
 */
export function dress(session) {
  const all = [session.language(), session.background()];
  if (all.join() === dressed) return;
  dressed = all.join();
  const [language, background] = all;
  document.documentElement.lang = language;
  document.documentElement.style.background = background;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', background);
}
