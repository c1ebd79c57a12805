// Writing to the clipboard.
import { run } from './runner.js';

/** @param {string} text */
export async function copy(text) {
  try {
    // Awaited even where there is no clipboard, as the session is still busy with the request.
    await (async () => navigator.clipboard.writeText(text))();
  } catch {
    // Plain http has only the older way. If that is refused too, the player copies by hand.
    if (copyByCommand(text)) return;
    run((session) => (session.copy_failed(), session.draw()));
    prompt('Ctrl+C', text);
  }
}

/** @param {string} text */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}
