// Sends the entry form without leaving it, and takes files that are dropped on the page.
import { findRefusal } from '../sending.ts';

const TRY_AGAIN = 'Try again: a sheet is never recorded twice.';

function find<Found extends HTMLElement>(selector: string, page = document): Found {
  const found = page.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

const field = (name: string, page = document) => find<HTMLInputElement>(`[name=${name}]`, page);
const listFiles = () => Array.from(field('file').files ?? []);

export function enhanceEntryForm(form: HTMLFormElement): void {
  const record = find('[value=record]');
  field('file').addEventListener('change', () => chooseFiles(field('file').files));
  find('#unchoose').addEventListener('click', () => chooseFiles(null));
  // Enter would press the form's first button, which only scores.
  field('token').addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    form.requestSubmit(record);
  });
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    chooseFiles(event.dataTransfer.files);
    form.requestSubmit();
  });
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const [text, files, progress] = [field('text').value, listFiles(), find('#progress')];
    // A second click sends nothing more. After a record the form is empty, and the confirmation must stay.
    if (progress.textContent || (!text.trim() && files.length === 0 && document.querySelector('#result .good'))) return;
    const refusal = findRefusal({ text, files, isCorrection: form.querySelector('[name=id]') !== null });
    if (refusal) return showAlert(`${refusal[1]} Nothing was recorded.`);
    progress.textContent = event.submitter === record ? 'Recording...' : 'Scoring...';
    await send(form, event.submitter).catch(() => showAlert(`The server could not be reached. ${TRY_AGAIN}`));
    progress.textContent = '';
  });
}

function chooseFiles(files: FileList | null): void {
  if (files) field('file').files = files;
  else field('file').value = '';
  find('#unchoose').hidden = listFiles().length === 0;
}

function showAlert(textContent: string): void {
  showResult([Object.assign(document.createElement('p'), { className: 'bad', role: 'alert', textContent })]);
}

function showResult(nodes: Iterable<Node>): void {
  find('#result').replaceChildren(...nodes);
  // Someone who has gone on typing keeps their place. For anyone else, focusing afresh brings the result into view.
  if (document.activeElement === field('text')) return;
  find('#result').blur();
  find('#result').focus();
}

async function send(form: HTMLFormElement, button: HTMLElement | null): Promise<void> {
  const text = field('text');
  const [body, sentText, sentFiles] = [new FormData(form, button), text.value, listFiles()];
  // A browser cannot read a file that has changed since it was chosen, and `fetch` would blame the network.
  const reads = await Promise.allSettled(sentFiles.map((file) => file.slice(0, 1).arrayBuffer()));
  const changed = sentFiles.find((_, at) => reads[at]?.status === 'rejected');
  if (changed) {
    chooseFiles(null);
    return showAlert(`${changed.name} has changed since you chose it. Choose it again.`);
  }
  // The buttons are named "action", which hides the form's own property.
  const reply = await fetch(form.getAttribute('action') ?? '', { method: 'POST', body });
  const fresh = new DOMParser().parseFromString(await reply.text(), 'text/html');
  if (!fresh.querySelector('#result')) return showAlert(`The server could not take this just now. ${TRY_AGAIN}`);
  field('sending').value = field('sending', fresh).value;
  if (reply.ok && body.get('action') === 'record') {
    // Only what was sent is cleared.
    if (text.value.startsWith(sentText)) text.value = text.value.slice(sentText.length).trimStart();
    if (listFiles()[0] === sentFiles[0]) chooseFiles(null);
    followRecord(fresh);
  }
  showResult(find('#result', fresh).childNodes);
}

/** The page moves on to the league and game of the record, and a correction is over. */
function followRecord(fresh: Document): void {
  for (const part of ['#header', '.top', '#notice', '[name=league]', '[name=game]'])
    find(part).replaceWith(find(part, fresh));
  for (const hidden of document.querySelectorAll('[name=id], [name=opened], [name=fileName]')) hidden.remove();
  field('newLeague').value = '';
  field('file').multiple = true;
  history.replaceState(null, '', find<HTMLAnchorElement>('#header .main').href);
}
