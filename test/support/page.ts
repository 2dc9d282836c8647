// Uses the page as a browser without JavaScript does.
import { TOKEN } from './workbench.ts';

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };
const decode = (text) => text.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]);

async function readPage(reply) {
  const html = await reply.text();
  const main = /<main>(.*)<\/main>/s.exec(html)?.[1] ?? '';
  const text = decode(main.replace(/<\/?(a|b|bdi|mark|abbr)\b[^>]*>/g, '').replace(/<[^>]+>/g, ' ')).replace(
    /\s+/g,
    ' ',
  );
  const hidden = Array.from(main.matchAll(/<input type="hidden" name="(\w+)" value="([^"]*)"/g), ([, name, value]) => [
    name,
    decode(value),
  ]);
  const links = Array.from(html.matchAll(/<a [^>]*?href="([^"]*)"[^>]*>(.*?)<\/a>/gs), ([, href, label]) => [
    decode(label.replace(/<[^>]+>/g, '')).trim(),
    decode(href),
  ]);
  return {
    status: reply.status,
    html,
    text,
    hidden: Object.fromEntries(hidden),
    links: Object.fromEntries(links.reverse()),
  };
}

/** Gives the page's status, its words, its form's hidden fields, and its links by their text. */
export const open = async (bench, path, headers = {}) => readPage(await bench.api('GET', path, undefined, headers));

/** Records by default. `files` are texts by their names. */
export async function send(bench, { files = {}, ...fields }, path = '/') {
  const form = new FormData();
  for (const [name, value] of Object.entries({ action: 'record', token: TOKEN, ...fields })) form.set(name, value);
  for (const [name, content] of Object.entries(files)) form.append('file', new File([content], name));
  return readPage(await bench.api('POST', path, form, {}));
}
