// Signs in with the token in a link. That takes a tap, so a preview signs nobody in. Until then the token stays in the
// address, where a reload or a chat app's "Open in browser" finds it again.
import { field, find, make } from '../shell/dom.browser.ts';
import { send } from '../shell/send.browser.ts';

const NO_COOKIE = 'This browser did not keep the sign-in. Allow cookies, or open the link in another browser.';

const readToken = (): string => location.hash.slice(1);

export function takeLink(form: HTMLFormElement): void {
  // The same form stands in for other pages, whose addresses have their own uses for a #.
  if ('kept' in form.dataset || !location.pathname.endsWith('/sign-in')) return;
  if (readToken()) showLink(form);
  // A link that is opened over this page does not load it again.
  addEventListener('hashchange', () => showLink(form));
  form.addEventListener('submit', async (event) => {
    if (!readToken()) return;
    event.preventDefault();
    const button = find<HTMLButtonElement>('button', form);
    button.disabled = true;
    const trouble = await signIn(form);
    if (!trouble) return;
    button.disabled = false;
    document.querySelector('#answer .bad')?.remove();
    find('#answer').append(trouble);
  });
}

/** With no token, the form asks for one to be pasted. */
function fillIn(token: string): void {
  field('token').value = token;
  find('#paste').hidden = token !== '';
  find('#answer').replaceChildren();
}

/** The server is asked whose link it is, since it alone knows the league's title and whether the link still works. */
async function showLink(form: HTMLFormElement): Promise<void> {
  const token = readToken();
  fillIn(token);
  if (!token) return;
  const body = new FormData();
  body.set('link', token);
  const reply = await send(form, body);
  // If there is no answer, the link can still be tried.
  if (typeof reply === 'string' || token !== readToken()) return;
  if (!reply.isOk) fillIn('');
  find('#answer').replaceChildren(...find('#answer', reply.page).childNodes);
}

/** Goes on to the next page, or gives an alert that says why not. */
async function signIn(form: HTMLFormElement): Promise<HTMLElement | undefined> {
  const reply = await send(form, new FormData(form));
  if (typeof reply === 'string') return makeAlert(reply);
  if (!reply.isRedirect) {
    fillIn('');
    return find('#answer .bad', reply.page);
  }
  if (reply.page.querySelector('#sign-in')) return makeAlert(NO_COOKIE);
  // The next page takes this one's place, so Back does not lead to the token.
  location.replace(reply.url);
  return undefined;
}

const makeAlert = (text: string): HTMLElement => make('p', { className: 'bad', role: 'alert' }, text);
