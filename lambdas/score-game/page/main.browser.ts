// Everything but the keypad works without this. It keeps drafts, sends forms without leaving them, and prints.

import { forgetOffline } from './captain/offline.browser.ts';
import { enhanceGrid, settleNight } from './captain/tonight.browser.ts';
import { enhanceEntryForm } from './enter/entry-form.browser.ts';
import { field, find, make, makeButton } from './shell/dom.browser.ts';
import { keepDraft } from './shell/drafts.browser.ts';
import { sendInPlace } from './shell/in-place.browser.ts';

function forEach<Found extends HTMLElement>(selector: string, enhance: (found: Found) => void): void {
  for (const found of document.querySelectorAll<Found>(selector)) enhance(found);
}

function enhancePage(): void {
  const tonight = document.querySelector<HTMLElement>('#tonight');
  if (tonight && !settleNight(tonight)) return;
  forEach('#print', (button) => {
    button.hidden = false;
    button.addEventListener('click', () => print());
  });
  forEach('form[data-draft]', keepDraft);
  forEach('#entry', enhanceEntryForm);
  forEach('#grid', enhanceGrid);
  forEach('#sign-in', takeLink);
  forEach('#link', offerToShare);
  forEach<HTMLFormElement>('#grid, #edit, #sign-in[data-kept]', (form) => sendInPlace(form, enhancePage));
}

/** The token leaves the address at once. It still takes a tap to sign in, so a link's preview signs nobody in. */
function takeLink(form: HTMLElement): void {
  const token = location.hash.slice(1);
  if (!token || 'kept' in form.dataset || !location.pathname.endsWith('sign-in')) return;
  history.replaceState(null, '', location.pathname + location.search);
  field('token').value = token;
  find('#paste').hidden = true;
}

function offerToShare(link: HTMLInputElement): void {
  const url = link.value;
  const copy = makeButton('Copy the link', async () => {
    link.select();
    await navigator.clipboard?.writeText(url);
    copy.textContent = navigator.clipboard ? 'Copied' : 'Now copy it';
  });
  // Closing the phone's own menu is no failure.
  const share = () => navigator.share({ url }).catch(() => {});
  link.parentElement?.after(
    make('p', { className: 'actions wide' }, copy, ...('share' in navigator ? [makeButton('Send it', share)] : [])),
  );
}

document.documentElement.classList.add('scripted');
// A link that is opened over the sign-in page does not load it again.
addEventListener('hashchange', () => forEach('#sign-in', takeLink));
addEventListener('submit', ({ submitter }) => submitter?.matches('[value="sign out"]') && forgetOffline());
enhancePage();
