// The keyboard. A key that the session has no use for is the browser's.
import { run } from './runner.js';

/** @type {Set<string>} */
const held = new Set();

/** @param {KeyboardEvent} event */
function press(event) {
  const { key, code, shiftKey, repeat } = event;
  const types = event.getModifierState('AltGraph');
  // Cmd+Y shows the history on a Mac.
  if ((event.altKey && !types) || (event.metaKey && key === 'y')) return;
  const ctrl = (event.ctrlKey || event.metaKey) && !types;
  if (run((session) => session.key_down(key, code, shiftKey, ctrl, repeat))) {
    event.preventDefault();
    held.add(key);
  }
}

/** @param {string} key */
function release(key) {
  if (held.delete(key)) run((session) => session.key_up(key));
}

export function listenToKeyboard() {
  window.addEventListener('keydown', press);
  window.addEventListener('keyup', (event) => release(event.key));
  // Another window will get the releases.
  window.addEventListener('blur', () => held.forEach(release));
}
