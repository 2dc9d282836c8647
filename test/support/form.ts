/** `files` are contents by their names. */
export function makeForm({ files = {}, ...fields }) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value !== undefined) form.set(name, value);
  for (const [name, content] of Object.entries(files)) form.append('file', new File([content], name));
  return form;
}
