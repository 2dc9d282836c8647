// Sends tonight's sheet or a form of the desk, and shows the answer in place of the page.
import { find, make } from './dom.browser.ts';
import { addChanges, dropDraft, saveDraft } from './drafts.browser.ts';
import { findChanges, readValues, type Values } from './form-values.browser.ts';
import { copyParts, type Reply, send } from './send.browser.ts';

/** Names the draft that was last sent. It outlives its form, since a sign-in form may come before it is recorded. */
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
      progress.scrollIntoView({ block: 'nearest' });
    } else showReply(reply, sent, readValues(form), enhancePage);
  });
}

/** The form held `sent` when it was sent, and holds `typed` now. */
function showReply(reply: Reply, sent: Values, typed: Values, enhancePage: () => void): void {
  const answer = reply.page.querySelector<HTMLFormElement>('form[data-draft]');
  const hasMovedToOtherNight = answer !== null && answer.dataset.draft !== sentDraft;
  if (reply.isRedirect || hasMovedToOtherNight) {
    dropDraft(sentDraft);
    history.replaceState(null, '', reply.isRedirect ? reply.url : answer?.getAttribute('action'));
  }
  document.title = reply.page.title;
  copyParts(reply.page, '#header', 'main', '#footer');
  enhancePage();

  const form = document.querySelector<HTMLFormElement>('form[data-draft]');
  if (form && Object.keys(findChanges(typed, sent)).length > 0) addChanges(form, sent, typed);
  else if (form && !reply.isRedirect) saveDraft(form);
  scrollTo(0, 0);
  const result = document.querySelector<HTMLElement>('#result') ?? find('main');
  result.focus();
}
