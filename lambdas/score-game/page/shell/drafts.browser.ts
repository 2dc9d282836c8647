// Keeps what is typed in a form on this device, until it has been recorded.
import { make, makeButton } from './dom.browser.ts';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type Values = Record<string, string>;
type Draft = { time: number; values: Values };

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const PREFIX = 'draft ';

/** A token is never kept, and a file cannot be. */
function listControls(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>(':is(input, select, textarea)[name]:not([type=password], [type=file])')];
}

const isCheckbox = (control: Control): control is HTMLInputElement => control.type === 'checkbox';

export function readValues(form: HTMLFormElement): Values {
  return Object.fromEntries(
    listControls(form).map((each) => [each.name, isCheckbox(each) && !each.checked ? '' : each.value]),
  );
}

export function writeValues(form: HTMLFormElement, values: Values): void {
  const shown = readValues(form);
  for (const control of listControls(form)) {
    const value = values[control.name];
    if (value === undefined || value === shown[control.name]) continue;
    if (isCheckbox(control)) control.checked = value !== '';
    else control.value = value;
    control.closest('details')?.setAttribute('open', '');
  }
  form.dispatchEvent(new Event('input'));
}

/** Storage may be full or switched off. The form then works as it does without a script. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** By their names, which start with `start`. It also drops any that are too old to be wanted. */
export function listDrafts(start: string): Map<string, Draft> {
  const drafts = new Map<string, Draft>();
  withStorage((storage) => {
    for (const key of Object.keys(storage).filter((each) => each.startsWith(PREFIX))) {
      const draft: Draft = JSON.parse(storage[key]);
      if (Date.now() - draft.time > KEPT_MS) storage.removeItem(key);
      else if (key.startsWith(PREFIX + start)) drafts.set(key.slice(PREFIX.length), draft);
    }
  });
  return drafts;
}

export function dropDraft(name: string | undefined): void {
  withStorage((storage) => storage.removeItem(PREFIX + name));
}

export function saveDraft(form: HTMLFormElement): void {
  const draft: Draft = { time: Date.now(), values: readValues(form) };
  withStorage((storage) => storage.setItem(PREFIX + form.dataset.draft, JSON.stringify(draft)));
}

/** A form that the server has just given back holds what was typed already. */
export function keepDraft(form: HTMLFormElement): void {
  const { draft: name = '', sent } = form.dataset;
  const [draft, shown] = [listDrafts(name).get(name), readValues(form)];
  form.addEventListener('input', () => saveDraft(form));
  if (!draft || sent !== undefined) return;
  const isTyped = (control: Control): boolean =>
    control.type !== 'hidden' && (draft.values[control.name] ?? shown[control.name]) !== shown[control.name];
  if (!listControls(form).some(isTyped)) {
    dropDraft(name);
    return;
  }
  writeValues(form, draft.values);
  const discard = makeButton('Discard it', () => {
    writeValues(form, shown);
    dropDraft(name);
    notice.remove();
  });
  const notice = make(
    'p',
    { className: 'notice actions restored', role: 'status' },
    'This is what you typed before, and have not sent. ',
    discard,
  );
  form.prepend(notice);
}
