// Keeps what is typed in a form on this device, until it has been recorded. Every tab of a form shares its one draft.
import { make, makeButton, withStorage } from './dom.browser.ts';
import { findChanges, listControls, readValues, type Values, writeValues } from './form-values.browser.ts';

type Draft = { time: number; values: Values; isDiscarded?: boolean };

/** How a form takes in values that were typed on another copy of it. */
export interface Filler {
  /** Gives what the form should hold, once it has a draft from an earlier visit. */
  restore(draft: Values): Values;
  /** Gives what it should hold, once it also has the changes that were made from `before` to `after`. */
  addChanges(before: Values, after: Values): Values;
  write(values: Values): void;
}

const HOUR_MS = 60 * 60 * 1000;
const KEPT_MS = { unsent: 30 * 24 * HOUR_MS, discarded: 12 * HOUR_MS };
const PREFIX = 'draft ';

const fillers = new WeakMap<HTMLFormElement, Filler>();
/** Each draft as this tab last saw it stored. If it is now different, another tab has been typed in since. */
const lastSeen = new Map<string, string | null>();
/** Writing to a form would otherwise save it, and two tabs would answer each other for ever. */
let isCatchingUp = false;

function makePlainFiller(form: HTMLFormElement): Filler {
  return {
    restore: (draft) => draft,
    addChanges: (before, after) => ({ ...readValues(form), ...findChanges(after, before) }),
    write: (values) => writeValues(form, values),
  };
}

/** Gives the drafts whose names begin with `start`, by name. It also drops any draft that is too old to be wanted. */
export function listDrafts(start: string): Map<string, Draft> {
  const drafts = new Map<string, Draft>();
  withStorage((storage) => {
    for (const key of Object.keys(storage).filter((each) => each.startsWith(PREFIX))) {
      const draft: Draft = JSON.parse(storage[key]);
      if (Date.now() - draft.time > KEPT_MS[draft.isDiscarded ? 'discarded' : 'unsent']) storage.removeItem(key);
      else if (key.startsWith(PREFIX + start)) drafts.set(key.slice(PREFIX.length), draft);
    }
  });
  return drafts;
}

function readStored(name: string): string | null {
  return withStorage((storage) => storage.getItem(PREFIX + name)) ?? null;
}

function store(name: string, draft: Omit<Draft, 'time'>): void {
  withStorage((storage) => storage.setItem(PREFIX + name, JSON.stringify({ ...draft, time: Date.now() })));
  lastSeen.set(name, readStored(name));
}

/** A draft that another tab has added to stays. */
export function dropDraft(name = ''): void {
  if (readStored(name) === lastSeen.get(name)) withStorage((storage) => storage.removeItem(PREFIX + name));
}

/** It never writes over a newer draft, but takes that into the form. */
export function saveDraft(form: HTMLFormElement): void {
  if (!isCatchingUp && !catchUp(form)) store(form.dataset.draft ?? '', { values: readValues(form) });
}

/** Takes in what another tab has typed, and says whether there was any. */
function catchUp(form: HTMLFormElement): boolean {
  const name = form.dataset.draft ?? '';
  const stored = readStored(name);
  if (!form.isConnected || stored === null || stored === lastSeen.get(name)) return false;
  lastSeen.set(name, stored);
  const draft: Draft = JSON.parse(stored);
  if (draft.isDiscarded) return false;
  isCatchingUp = true;
  fillers.get(form)?.write(draft.values);
  isCatchingUp = false;
  return true;
}

/** Adds to a form the changes that were made on another copy of it. */
export function addChanges(form: HTMLFormElement, before: Values, after: Values): void {
  const filler = fillers.get(form);
  filler?.write(filler.addChanges(before, after));
}

/** Saves the form as it is typed in, and restores what was typed on an earlier visit. */
export function keepDraft(form: HTMLFormElement, filler = makePlainFiller(form)): void {
  const name = form.dataset.draft ?? '';
  const draft = listDrafts(name).get(name);
  fillers.set(form, filler);
  lastSeen.set(name, readStored(name));
  form.addEventListener('input', () => saveDraft(form));
  addEventListener('storage', () => catchUp(form));
  // A tab that the phone had put to sleep was told of nothing.
  document.addEventListener('visibilitychange', () => catchUp(form));
  // A form that the server has just given back already holds what was typed.
  if (draft && !('sent' in form.dataset)) offerDraft(form, filler, draft);
}

function offerDraft(form: HTMLFormElement, filler: Filler, draft: Draft): void {
  const name = form.dataset.draft ?? '';
  const shown = readValues(form);
  let typed = filler.restore(draft.values);
  const hidden = new Set(listControls(form).flatMap((control) => (control.type === 'hidden' ? control.name : [])));
  const isNews = ([field, value]: [string, string]): boolean => !hidden.has(field) && value !== (shown[field] ?? '');
  if (!Object.entries(typed).some(isNews)) {
    dropDraft(name);
    return;
  }

  const notice = make('p', { className: 'notice actions restored', role: 'status' });
  const bringBack = (): void => {
    filler.write({ ...typed, ...filler.addChanges(shown, typed) });
    notice.replaceChildren('This is what you typed before, and have not sent. ', makeButton('Discard it', discard));
  };
  const offerUndo = (): void =>
    notice.replaceChildren('What you typed is discarded. ', makeButton('Undo that', bringBack));
  const discard = (): void => {
    typed = readValues(form);
    filler.write(shown);
    store(name, { values: typed, isDiscarded: true });
    offerUndo();
  };
  if (draft.isDiscarded) offerUndo();
  else bringBack();
  form.prepend(notice);
}
