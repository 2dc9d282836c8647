// Sends the entry form without leaving it, and takes files that are dropped on the page.

import { findToday } from '@glibwon/core/page';
import { field, find, getPhonesZone, make } from '../shell/dom.browser.ts';
import { dropDraft, saveDraft } from '../shell/drafts.browser.ts';
import { findChanges, readValues, type Values, writeValues } from '../shell/form-values.browser.ts';
import { copyParts, send } from '../shell/send.browser.ts';
import { findRefusal } from './sending.ts';

const listFiles = () => Array.from(field('file').files ?? []);

/**
 * The Back button may show a stored copy of the page, whose `sending` is spent. A draft that is restored after this
 * brings back its own, so a sending whose reply was lost still counts once.
 */
export function renewSending(form: HTMLFormElement): void {
  // A site without HTTPS has no randomUUID.
  field('sending', form).value = crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export function enhanceEntryForm(form: HTMLFormElement): void {
  const record = find('[value=record]', form);
  field('file').addEventListener('change', () => chooseFiles(field('file').files));
  find('#unchoose').addEventListener('click', () => chooseFiles(null));
  form.addEventListener('input', showExample);
  showExample();
  // Enter would press the form's first button, which only scores.
  field('token').addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    form.requestSubmit(record);
  });
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    chooseFiles(event.dataTransfer.files);
    form.requestSubmit();
  });
  // A button that is pressed while another is being answered waits its turn.
  let turn = Promise.resolve();
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    turn = turn.then(() => sendEntry(form, event.submitter));
  });
}

function showExample(): void {
  const findExample = (name: string) => find<HTMLSelectElement>(`[name=${name}]`).selectedOptions[0]?.dataset.example;
  field('text').placeholder = findExample('game') ?? findExample('league') ?? '';
}

function chooseFiles(files: FileList | null): void {
  if (files) field('file').files = files;
  else field('file').value = '';
  find('#unchoose').hidden = listFiles().length === 0;
  if (listFiles().length > 0) showAnyRefusal('');
}

/** If the server would refuse this text with the chosen files, says why and gives true. */
function showAnyRefusal(text: string): boolean {
  const refusal = findRefusal({ text, files: listFiles(), isCorrection: document.querySelector('[name=id]') !== null });
  if (refusal) showAlert(`${refusal.message} Nothing was recorded.`);
  return refusal !== undefined;
}

function showAlert(text: string): void {
  showResult([make('p', { className: 'bad', role: 'alert' }, text)]);
}

function showResult(nodes: Iterable<Node>): void {
  find('#result').replaceChildren(...nodes);
  // Someone who has gone on typing keeps their place. For anyone else, focusing afresh brings the result into view.
  if (document.activeElement === field('text')) return;
  find('#result').blur();
  find('#result').focus();
}

/** A browser cannot read a file that has changed since it was chosen, and `fetch` would blame the network. */
async function findChangedFile(files: File[]): Promise<File | undefined> {
  const reads = await Promise.allSettled(files.map((file) => file.slice(0, 1).arrayBuffer()));
  return files.find((_, at) => reads[at]?.status === 'rejected');
}

async function sendEntry(form: HTMLFormElement, button: HTMLElement | null): Promise<void> {
  const sent = readValues(form);
  const text = sent.text ?? '';
  const files = listFiles();
  const body = new FormData(form, button);
  // With the script the files stay chosen, so the copies that a question carries are not needed.
  body.delete('keptFiles');
  // After a record the form is empty, and a second click must leave the confirmation there.
  const isEmpty = !text.trim() && files.length === 0;
  if (isEmpty && document.querySelector('#result .good')) return;
  if (showAnyRefusal(text)) return;
  const changed = await findChangedFile(files);
  if (changed) {
    chooseFiles(null);
    return showAlert(`${changed.name} has changed since you chose it. Choose it again.`);
  }

  const isRecord = body.get('action') === 'record';
  body.set('today', findToday(Date.now(), {}, getPhonesZone()));
  find('.progress').textContent = isRecord ? 'Recording...' : 'Scoring...';
  const reply = await send(form, body);
  find('.progress').textContent = '';
  if (typeof reply === 'string') return showAlert(reply);
  const { page } = reply;
  find('#token').hidden = page.querySelector<HTMLElement>('#token')?.hidden ?? false;
  if (!page.querySelector('#entry'))
    return showAlert('You are no longer signed in. Paste your link or token, and try again.');
  if (find('#token').hidden) field('token').value = '';
  for (const kept of page.querySelectorAll<HTMLInputElement>('[name=sending], [name=opened]'))
    field(kept.name).value = kept.value;
  copyParts(page, '#header', '#footer');
  if (reply.isOk && isRecord) {
    if (listFiles()[0] === files[0]) chooseFiles(null);
    followRecord(form, page, sent);
  } else saveDraft(form);
  showResult(find('#result', page).childNodes);
}

/** Readies the form for a new sheet in the league that was recorded in. What was typed or chosen meanwhile stays. */
function followRecord(form: HTMLFormElement, page: Document, sent: Values): void {
  const fresh = find<HTMLFormElement>('#entry', page);
  const values = { ...readValues(fresh), ...findChanges(readValues(form), sent) };
  const text = field('text').value;
  const sentText = sent.text ?? '';
  const unsentText = text.startsWith(sentText) ? text.slice(sentText.length).trimStart() : text;
  dropDraft(form.dataset.draft);
  form.dataset.draft = fresh.dataset.draft;
  const action = fresh.getAttribute('action') ?? '';
  form.setAttribute('action', action);
  history.replaceState(null, '', `/view/enter${new URL(action, location.href).search}`);
  copyParts(page, '.top', '#notice', '[name=league]');
  const spent = form.querySelectorAll('[name=id], [name=opened], [name=fileName], [name=team], .restored');
  for (const element of spent) element.remove();
  field('file').multiple = true;
  writeValues(form, { ...values, text: unsentText });
  if (!unsentText) dropDraft(form.dataset.draft);
}
