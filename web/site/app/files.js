// Files that are chosen, dropped or pasted, and the save as a download.
import { run } from './runner.js';

/** @import { Session } from './host.js' */

/** A file is read whole, while the page waits. `src/words.rs` names this limit. */
const MAX_BYTES = 16 * 2 ** 20;

/** @param {File} file @param {(session: Session, bytes: Uint8Array) => void} use */
async function read(file, use) {
  const isTooLarge = file.size > MAX_BYTES;
  const buffer = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
  run((session) =>
    buffer ? use(session, new Uint8Array(buffer)) : session.refuse_file(file.name, isTooLarge),
  );
}

/** @param {File} file */
const open = (file) => read(file, (session, bytes) => session.open(bytes, file.name));

/** @param {DataTransfer | null} data */
function receive(data) {
  const text = data?.getData('text/plain');
  if (data?.files.length) open(data.files[0]);
  else if (text) run((session) => session.open(new TextEncoder().encode(text)));
}

// It outlives the call, or it could be collected while its dialog is open.
const chooser = Object.assign(document.createElement('input'), { type: 'file' });

/** @param {(file: File) => void} then */
function choose(then) {
  chooser.value = '';
  chooser.onchange = () => chooser.files?.length && then(chooser.files[0]);
  chooser.click();
}

export const chooseFile = () => choose(open);
export const chooseSave = () =>
  choose((file) => read(file, (session, bytes) => session.import_save(bytes)));

let downloaded = '';

/** Under the name that the desktop looks for. @type {import('./host.js').Page['download']} */
export function download(snapshot) {
  URL.revokeObjectURL(downloaded);
  downloaded = URL.createObjectURL(new Blob([snapshot], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: downloaded, download: 'save.bin' }).click();
}

export function listenToFiles() {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  document.addEventListener('paste', (event) => receive(event.clipboardData));
}
