// Offers the phone's time zone to a league that has none.
import { find, getPhonesZone } from '../shell/dom.browser.ts';

/** A form that the server has given back holds what the secretary chose, which may be no zone. */
export function offerTimeZone(input: HTMLInputElement): void {
  if (input.value || input.form?.hasAttribute('data-sent')) return;
  input.value = getPhonesZone();
  find('small', input.parentElement ?? undefined).textContent =
    'Taken from this phone, and not saved yet. It says which night it is.';
}
