// Reads and writes what a form holds, as plain values.

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type Values = Record<string, string>;

/** A token is never kept, and a file cannot be. An answer to the server's question is good only for that question. */
export function listControls(form: HTMLFormElement): Control[] {
  const selector = ':is(input, select, textarea)[name]:not([type=password], [type=file], [type=radio])';
  return [...form.querySelectorAll<Control>(selector)];
}

const isCheckbox = (control: Control): control is HTMLInputElement => control.type === 'checkbox';

function readControl(control: Control): string {
  return isCheckbox(control) && !control.checked ? '' : control.value;
}

export function readValues(form: HTMLFormElement): Values {
  return Object.fromEntries(listControls(form).map((control) => [control.name, readControl(control)]));
}

/** The `values` that differ from what they were `before`. */
export function findChanges(values: Values, before: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== before[name]));
}

export function writeValues(form: HTMLFormElement, values: Values): void {
  const shown = readValues(form);
  for (const control of listControls(form)) {
    const value = values[control.name];
    if (value === undefined || value === shown[control.name]) continue;
    if (isCheckbox(control)) control.checked = value !== '';
    else control.value = value;
    control.closest('details')?.setAttribute('open', '');
  }
  form.dispatchEvent(new Event('input'));
}
