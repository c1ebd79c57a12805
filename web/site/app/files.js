// Files that are chosen, dropped or pasted, and the save as a download.
import { join, wholeJournal } from './journal.js';
import { run } from './runner.js';

/** @import { Session } from './host.js' */

/** A file is read whole, while the page waits. `hosting/src/words.rs` names this limit. */
const MAX_BYTES = 16 * 2 ** 20;

/** Unlike `file.text`, this heeds a byte order mark. @param {File} file @returns {Promise<string>} */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(String(reader.result));
    reader.readAsText(file);
  });

/** @param {File} file @param {(session: Session, bytes: Uint8Array, text: string) => void} use */
async function read(file, use) {
  const isTooLarge = file.size > MAX_BYTES;
  const contents = isTooLarge
    ? undefined
    : await Promise.all([file.arrayBuffer(), textOf(file)]).catch(() => undefined);
  run((session) =>
    contents
      ? use(session, new Uint8Array(contents[0]), contents[1])
      : session.refuse_file(file.name, isTooLarge),
  );
}

/** @param {File} file */
const open = (file) => read(file, (session, bytes, text) => session.open(bytes, text, file.name));

/** @param {DataTransfer | null} data */
function receive(data) {
  const text = data?.getData('text/plain');
  if (data?.files.length) open(data.files[0]);
  else if (text) run((session) => session.paste(text));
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
  choose(async (file) => {
    // The merged journal replaces the stored one, to which another tab may have added a save's.
    const stored = await wholeJournal();
    read(file, (session, bytes) => session.import_save(join([bytes, stored])));
  });

let downloaded = '';

/** @type {import('./host.js').Page['download']} */
export function download(name, bytes) {
  URL.revokeObjectURL(downloaded);
  downloaded = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: downloaded, download: name }).click();
}

export function listenToFiles() {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  document.addEventListener('paste', (event) => receive(event.clipboardData));
}
