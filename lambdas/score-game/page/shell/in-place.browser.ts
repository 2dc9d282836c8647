// Sends tonight's sheet or a form of the desk, and shows the answer in place of the page.
import { find, make } from './dom.browser.ts';
import { dropDraft, readValues, saveDraft, writeValues } from './drafts.browser.ts';
import { copyParts, send } from './send.browser.ts';

/** The draft of the form that was last sent. Signing in may come between that and its recording. */
let sentDraft: string | undefined;

export function sendInPlace(form: HTMLFormElement, enhancePage: () => void): void {
  const progress =
    form.querySelector('.progress') ?? form.appendChild(make('p', { className: 'progress', role: 'status' }));
  let isBusy = false;
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    sentDraft = form.dataset.draft ?? sentDraft;
    if (form.dataset.draft) saveDraft(form);
    progress.replaceChildren('Sending...');
    const sent = readValues(form);
    const reply = await send(form, new FormData(form, event.submitter));
    isBusy = false;
    if (typeof reply === 'string') {
      progress.replaceChildren(make('span', { className: 'bad', role: 'alert' }, reply));
      return progress.scrollIntoView({ block: 'nearest' });
    }

    const typedMeanwhile = Object.entries(readValues(form)).filter(([name, value]) => value !== sent[name]);
    // A form that is answered with another night's has moved there.
    const answer = reply.page.querySelector<HTMLFormElement>('form[data-draft]');
    if (reply.isRedirect || (answer && answer.dataset.draft !== sentDraft)) {
      dropDraft(sentDraft);
      history.replaceState(null, '', reply.isRedirect ? reply.url : answer?.getAttribute('action'));
    }
    document.title = reply.page.title;
    copyParts(reply.page, '#header', 'main', '#footer');
    enhancePage();
    const next = document.querySelector<HTMLFormElement>('form[data-draft]');
    if (next && typedMeanwhile.length > 0) writeValues(next, Object.fromEntries(typedMeanwhile));
    else if (next && !reply.isRedirect) saveDraft(next);
    scrollTo(0, 0);
    find(document.querySelector('#result') ? '#result' : 'main').focus();
  });
}
