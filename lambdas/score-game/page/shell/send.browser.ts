// Sends a form without leaving it, so that a bad connection loses nothing.
import { find } from './dom.browser.ts';

const TRY_AGAIN = 'What you typed is still here. Try again: nothing is ever recorded twice.';
/** The API gives up sooner than this, so a slow reply is never cut short. */
const PATIENCE_MS = 40_000;

export type Reply = { page: Document; url: string; isRedirect: boolean; isOk: boolean };

/** Gives the page that the server answered with, or a sentence that says why there is none. */
export async function send(form: HTMLFormElement, body: FormData): Promise<Reply | string> {
  try {
    // A button named "action" hides the form's own property.
    const target = form.getAttribute('action') ?? '';
    const reply = await fetch(target, { method: 'POST', body, signal: AbortSignal.timeout(PATIENCE_MS) });
    const page = new DOMParser().parseFromString(await reply.text(), 'text/html');
    if (reply.redirected || page.querySelector('main form'))
      return { page, url: reply.url, isRedirect: reply.redirected, isOk: reply.ok };
    const reason = page.querySelector('main .card p')?.textContent;
    if (reason && reply.status < 500) return reason;
    return `The server could not take this just now. ${TRY_AGAIN}`;
  } catch {
    return `The server could not be reached. ${TRY_AGAIN}`;
  }
}

/** Replaces these parts of the page in view with those of `page`. */
export function copyParts(page: Document, ...selectors: string[]): void {
  for (const selector of selectors) find(selector).replaceWith(find(selector, page));
}
