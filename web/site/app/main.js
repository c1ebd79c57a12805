// Starts the games. Until they run, the page says that it is loading.
import { listenToAddress } from './address.js';
import { canvas, listenToSize } from './canvas.js';
import { listenToFiles } from './files.js';
import { listenToFocus } from './focus.js';
import init, { Device, Session } from './host.js';
import { openJournal } from './journal.js';
import { listenToKeyboard } from './keyboard.js';
import { listenToMouse } from './mouse.js';
import { page, showPart } from './page.js';
import { run, start } from './runner.js';
import { listenToTouch } from './touch.js';
import { listenToWishes } from './wishes.js';

/** In CSS pixels: about 6 mm on a phone, where it leaves room for nine cells abreast. */
const FINGER = 36;

function device() {
  const device = new Device();
  device.width = canvas.width;
  device.height = canvas.height;
  device.is_dark = matchMedia('(prefers-color-scheme: dark)').matches;
  device.has_full_screen = document.fullscreenEnabled;
  device.languages = navigator.languages.join();
  if (matchMedia('(pointer: coarse)').matches) {
    device.finger = Math.min(255, Math.round(FINGER * devicePixelRatio));
  }
  return device;
}

await Promise.all([init(), openJournal()]);
start(new Session(page, device(), crypto.getRandomValues(new Uint32Array(1))[0]));
showPart('canvas, #mirror');
listenToSize();
listenToWishes();
listenToFocus();
listenToMouse();
listenToTouch();
listenToKeyboard();
listenToFiles();
listenToAddress();

window.addEventListener('storage', () => run((session) => session.catch_up()));
window.addEventListener('pagehide', () => run((session) => session.hide()));
// A page that the Back button revives has heard nothing of the other tabs meanwhile.
window.addEventListener('pageshow', (event) => event.persisted && location.reload());
document.addEventListener('visibilitychange', () =>
  run((session) => (document.hidden ? session.hide() : session.catch_up())),
);

try {
  await navigator.serviceWorker.register('worker.js');
} catch {
  // There is none over plain http, or where storage is forbidden. Online, the games run without.
}
