import { readdirSync, readFileSync } from 'node:fs';

/** The notices of every library that these esbuild results hold a copy of. Libraries with one text share it. */
export function licencesOf(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const byText = new Map();
  for (const folder of [...folders].sort()) {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const text = file ? readFileSync(`${folder}/${file}`, 'utf8') : license;
    byText.set(text, [...(byText.get(text) ?? []), name]);
  }
  return Array.from(byText, ([text, names]) => `== ${names.join(', ')} ==\n\n${text}\n`).join('\n');
}
