// The browser's history. It has an entry for each page that is open, so that Back closes one.
//
// They are made as the pages open: a browser skips an entry that is made in answer to Back itself.

/** The entries of ours that lie before the present one. Closed pages leave theirs until the main menu. */
let step = Number(history.state?.step ?? 0);
/** The pages that are open over the main menu. */
let depth = 0;
/** The history is on its way to our first entry. */
let isRewinding = false;
/** What every entry shows, whichever one Back arrives at. */
let address = location.href;

/** @param {'pushState' | 'replaceState'} how @param {object} state */
function write(how, state) {
  try {
    history[how](state, '', address);
    return true;
  } catch {
    // Safari limits how often. The next change tries again.
    return false;
  }
}

/** Keeps `place` in the present entry, for a reload. @param {object} place */
export function keep(place) {
  const state = { ...place, step };
  const isKept = JSON.stringify(state) === JSON.stringify(history.state);
  if (!isKept && !isRewinding) write('replaceState', state);
}

export function forgetLink() {
  address = address.split('#')[0];
  write('replaceState', history.state);
}

/** @param {number} pages How many are open over the main menu. */
export function setDepth(pages) {
  depth = pages;
  if (isRewinding) return;
  while (step < depth && write('pushState', { ...history.state, step: step + 1 })) step += 1;
  isRewinding = depth === 0 && step > 0;
  if (isRewinding) history.go(-step);
}

/** @param {() => void} onLink @param {(pages: number) => void} onBack With how many to close. */
export function listenToHistory(onLink, onBack) {
  // Unlike `hashchange`, this also comes when the same link is followed again.
  window.addEventListener('popstate', ({ state }) => {
    const [from, wasOurs] = [step, isRewinding];
    isRewinding = false;
    if (typeof state?.step !== 'number') {
      // The same link again takes the place of its entry.
      if (location.href !== address) step += 1;
      address = location.href;
      return onLink();
    }
    step = state.step;
    write('replaceState', state);
    onBack(wasOurs ? 0 : Math.min(depth, from - step));
  });
}
