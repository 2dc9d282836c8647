// The page works without this. It adds printing and dropping files, and sends the entry form without leaving it.
import { enhanceEntryForm } from './entry-form.ts';

document.documentElement.classList.add('scripted');
document.querySelector('#print')?.addEventListener('click', () => print());
document.querySelector('#print')?.removeAttribute('hidden');
const form = document.querySelector<HTMLFormElement>('form#entry');
if (form) enhanceEntryForm(form);
