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

function readControl(control: Control): string {
  return isCheckbox(control) && !control.checked ? '' : control.value;
}

export function readValues(form: HTMLFormElement): Values {
  return Object.fromEntries(listControls(form).map((control) => [control.name, readControl(control)]));
}

/** The form's values that differ from those it had `before`. */
export function readChanges(form: HTMLFormElement, before: Values): Values {
  return Object.fromEntries(Object.entries(readValues(form)).filter(([name, value]) => value !== before[name]));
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
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // No draft is kept.
  }
}

/** Gives the drafts whose names begin with `start`, by name. It also drops any draft that is too old to be wanted. */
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

/** Saves the form as it is typed in, and restores what was typed on an earlier visit. */
export function keepDraft(form: HTMLFormElement): void {
  const name = form.dataset.draft ?? '';
  const draft = listDrafts(name).get(name);
  form.addEventListener('input', () => saveDraft(form));
  // A form that the server has just given back already holds what was typed.
  if (draft && !('sent' in form.dataset)) restoreDraft(form, name, draft);
}

function restoreDraft(form: HTMLFormElement, name: string, draft: Draft): void {
  const shown = readValues(form);
  const isTyped = (control: Control): boolean => {
    const kept = draft.values[control.name];
    return control.type !== 'hidden' && kept !== undefined && kept !== shown[control.name];
  };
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
