// The page's script. It keeps drafts, sends forms without leaving them, and prints. Only the keypad depends on it.

import { forgetOffline } from './captain/offline.browser.ts';
import { settleNight } from './captain/today.browser.ts';
import { enhanceGrid } from './captain/tonight.browser.ts';
import { offerTimeZone } from './desk/time-zone.browser.ts';
import { enhanceEntryForm, renewSending } from './enter/entry-form.browser.ts';
import { make, makeButton } from './shell/dom.browser.ts';
import { keepDraft } from './shell/drafts.browser.ts';
import { sendInPlace } from './shell/in-place.browser.ts';
import { takeLink } from './sign-in/link.browser.ts';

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
  // These two come first, so that a draft has the last word.
  forEach('#entry', renewSending);
  forEach('#edit [name=timeZone]', offerTimeZone);
  forEach('form[data-draft]:not(#grid)', keepDraft);
  forEach('#entry', enhanceEntryForm);
  forEach('#grid', enhanceGrid);
  forEach('#sign-in', takeLink);
  forEach('#link', offerToShare);
  forEach<HTMLFormElement>('#grid, #edit, #sign-in[data-kept]', (form) => sendInPlace(form, enhancePage));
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
  const actions = make('p', { className: 'actions wide' }, copy);
  if ('share' in navigator) actions.append(makeButton('Send it', share));
  link.parentElement?.after(actions);
}

document.documentElement.classList.add('scripted');
addEventListener('submit', ({ submitter }) => {
  if (submitter?.matches('[value="sign out"]')) forgetOffline();
});
enhancePage();
