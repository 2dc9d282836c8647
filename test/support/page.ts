// Uses the page as a browser without JavaScript does.
import { TOKEN } from './workbench.ts';

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };
const decode = (text) => text.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]);
const attribute = (tag, name) => decode(new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? '');

/** The words of some markup, on one line. */
export function readText(html) {
  const text = html.replace(/<\/?(a|b|bdi|mark|abbr|code)\b[^>]*>/g, '').replace(/<[^>]+>/g, ' ');
  return decode(text).replace(/\s+/g, ' ').trim();
}

/** What a browser would send of the inputs that fit the pattern. */
function readInputs(html, pattern) {
  const inputs = html.match(pattern) ?? [];
  return Object.fromEntries(inputs.map((tag) => [attribute(tag, 'name'), attribute(tag, 'value')]));
}

function readFields(html) {
  const fields = readInputs(html, /<input (?!type="file")[^>]*>/g);
  for (const [select] of html.matchAll(/<select .*?<\/select>/gs))
    fields[attribute(select, 'name')] = attribute(/<option [^>]*selected/.exec(select)[0], 'value');
  const text = /<textarea[^>]*>\n?(.*?)<\/textarea>/s.exec(html)?.[1];
  return text === undefined ? fields : { ...fields, text: decode(text) };
}

async function readPage(bench, reply) {
  const html = await reply.text();
  const main = /<main>(.*)<\/main>/s.exec(html)?.[1] ?? '';
  const anchors = Array.from(html.matchAll(/<a [^>]*?href="([^"]*)"[^>]*>(.*?)<\/a>/gs), ([, href, label]) => [
    decode(label.replace(/<[^>]+>/g, '')).trim(),
    decode(href),
  ]);
  const links = Object.fromEntries(anchors.reverse());
  const fields = readFields(main);
  /** The words of each match of the pattern. */
  const list = (pattern) => (main.match(pattern) ?? []).map(readText);
  return {
    status: reply.status,
    headers: reply.headers,
    html,
    text: readText(main),
    alert: list(/<p [^>]*role="alert".*?<\/p>/s)[0],
    hidden: readInputs(main, /<input type="hidden"[^>]*>/g),
    fields,
    links,
    list,
    follow: (label) => open(bench, links[label]),
    /** Sends the page's own form, with these changes. */
    submit: (changes) => send(bench, { ...fields, ...changes }, attribute(/<form [^>]*>/.exec(main)[0], 'action')),
  };
}

/** Gives the page's status, its words, its form's fields, and its links by their text. */
export async function open(bench, path, headers = {}) {
  return readPage(bench, await bench.api('GET', path, undefined, headers));
}

/** Records by default. `files` are texts by their names. */
export async function send(bench, { files = {}, ...fields }, path = '/') {
  const form = new FormData();
  for (const [name, value] of Object.entries({ action: 'record', token: TOKEN, ...fields })) form.set(name, value);
  for (const [name, content] of Object.entries(files)) form.append('file', new File([content], name));
  return readPage(bench, await bench.api('POST', path, form, {}));
}
