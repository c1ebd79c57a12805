// Text fields over the canvas. Only a real one brings up a phone's keyboard, or its Paste.
import { setAttribute } from './elements.js';
import { run } from './runner.js';

/** The name as the games last had it. */
let name = '';

/** A phone's keyboard tells no keys, only what the field has become. @type {Record<string, (field: HTMLInputElement) => void>} */
const TAKE = {
  name(field) {
    const [old, text] = [name, field.value];
    name = text;
    run((session) => session.type_in(old.length, text));
  },
  digits(field) {
    const text = field.value.replaceAll(',', '.').replace(/[^\d.]/g, '');
    field.value = '';
    run((session) => session.type_in(0, text));
  },
};

/** @param {string} kind "name", "digits" or "link". */
export function createField(kind) {
  const field = Object.assign(document.createElement('input'), {
    className: kind,
    autocomplete: 'off',
    spellcheck: false,
    inputMode: { digits: 'numeric', link: 'url' }[kind] ?? 'text',
    enterKeyHint: kind === 'link' ? 'go' : 'done',
  });
  field.addEventListener('input', () => TAKE[kind]?.(field));
  // The first letter replaces the name on offer.
  field.addEventListener('focus', () => field.select());
  // Except for a name, the page opens whatever is pasted.
  field.addEventListener('paste', (event) =>
    kind === 'name' ? event.stopPropagation() : event.preventDefault(),
  );
  field.addEventListener('keydown', ({ key }) => {
    if (kind === 'link' && key === 'Enter' && field.value) {
      run((session) => session.paste(field.value));
    }
  });
  return field;
}

/** @param {HTMLInputElement} field @param {import('./mirror.js').Item} item */
export function updateField(field, item) {
  setAttribute(field, 'aria-label', item.name);
  if (item.role === 'link') setAttribute(field, 'placeholder', item.name);
  if (item.role === 'name') name = item.value;
  // Setting it would end the word that the keyboard is composing.
  if (item.role === 'name' && field.value !== name) field.value = name;
}

/** Whether a key is the link's field's own. The games take the keys of the others. @param {KeyboardEvent} event */
export const isFieldKey = ({ target, key }) =>
  target instanceof HTMLInputElement &&
  target.className === 'link' &&
  !['Escape', 'ArrowUp', 'ArrowDown'].includes(key);
