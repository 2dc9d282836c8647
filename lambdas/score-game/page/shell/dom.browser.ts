// Finds and makes elements.

export function find<Found extends HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function field(name: string, within: ParentNode = document): HTMLInputElement {
  return find(`[name="${name}"]`, within);
}

/** A string among the `children` is added as text, and never read as HTML. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function makeButton(
  text: string,
  onclick: () => void,
  more: Partial<HTMLButtonElement> = {},
): HTMLButtonElement {
  return make('button', { type: 'button', onclick, ...more }, text);
}

export function getPhonesZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Storage may be full or switched off. Nothing is kept then, and the page works as it does without a script. */
export function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
