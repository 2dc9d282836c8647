// Uses the page as a browser without JavaScript does.
import { expect } from 'vitest';
import { makeCookie } from '../../lambdas/score-game/page/shell/visitor.ts';
import { makeForm } from './form.ts';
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
  const fields = readInputs(html, /<input (?!type="(file|checkbox|radio)")[^>]*>/g);
  for (const tag of html.match(/<input type="checkbox"[^>]* checked[^>]*>/g) ?? [])
    fields[attribute(tag, 'name')] = 'on';
  for (const [select] of html.matchAll(/<select .*?<\/select>/gs)) {
    const [option] = /<option [^>]*selected/.exec(select) ?? /<option [^>]*/.exec(select);
    fields[attribute(select, 'name')] = attribute(option, 'value');
  }
  for (const [, tag, text] of html.matchAll(/(<textarea[^>]*>)\n?(.*?)<\/textarea>/gs))
    fields[attribute(tag, 'name')] = decode(text);
  return fields;
}

function findButton(html, label) {
  for (const [form] of html.matchAll(/<form .*?<\/form>/gs)) {
    const button = form.match(/<button.*?<\/button>/gs)?.find((each) => readText(each) === label);
    if (button)
      return { form, tag: /<form [^>]*>/.exec(form)[0], own: readInputs(button, /<button [^>]*name=[^>]*>/g) };
  }
  throw new Error(`No button says "${label}" on this page: ${readText(html)}`);
}

/** `user` opens the page's links and sends its forms. */
async function readPage(user, reply) {
  const html = await reply.text();
  const main = /<main[^>]*>(.*)<\/main>/s.exec(html)?.[1] ?? '';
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
    /** The fields that choose these answers, one for each question in turn. */
    choose(...labels) {
      const questions = main.match(/<fieldset class="question".*?<\/fieldset>/gs) ?? [];
      const chosen = labels.map((label, at) =>
        questions[at]?.match(/<label.*?<\/label>/gs).find((each) => readText(each).includes(label)),
      );
      expect(chosen, readText(main)).not.toContain(undefined);
      return readInputs(chosen.join(''), /<input [^>]*>/g);
    },
    follow: (label) => user.open(links[label] ?? expect.fail(`No link says "${label}": ${readText(html)}`)),
    /** Sends the page's own form, with these changes. */
    submit: (changes) => user.send({ ...fields, ...changes }, attribute(/<form [^>]*>/.exec(main)[0], 'action')),
    /** Sends the form that has this button, with these changes. `undefined` clears a checkbox. */
    press(label, changes) {
      const { form, tag, own } = findButton(html, label);
      const [sent, action] = [{ ...readFields(form), ...own, ...changes }, attribute(tag, 'action')];
      return attribute(tag, 'method') ? user.send(sent, action) : user.open(`${action}?${new URLSearchParams(sent)}`);
    },
  };
}

const withoutCookies = (bench) => ({
  open: (path) => open(bench, path),
  send: (fields, path) => send(bench, fields, path),
});

/** Gives the page's status, its words, its form's fields, and its links by their text. */
export async function open(bench, path, headers = {}) {
  return readPage(withoutCookies(bench), await bench.api('GET', path, undefined, headers));
}

/** Records by default. `files` are texts by their names. */
export async function send(bench, fields, path = '/') {
  const form = makeForm({ action: 'record', token: TOKEN, ...fields });
  return readPage(withoutCookies(bench), await bench.api('POST', path, form, {}));
}

/**
 * Keeps its cookie, follows redirects, and sends only what a form holds. `heard` has each reply's address and markup.
 * Every page that it is shown must be in a league's words.
 */
export function makePhone(bench) {
  const origin = bench.outputs.ApiUrl;
  async function request(path, body) {
    const headers = {
      ...(phone.cookie && { cookie: phone.cookie }),
      ...(body && { origin, 'sec-fetch-site': 'same-origin' }),
    };
    const reply = await fetch(origin + path, { method: body ? 'POST' : 'GET', body, headers, redirect: 'manual' });
    const [cookie] = reply.headers.getSetCookie();
    if (cookie) phone.cookie = cookie.includes('Max-Age=0') ? '' : cookie.split(';')[0];
    const page = await readPage(phone, reply);
    phone.heard.push(path, page.html);
    if (reply.status === 303) return request(reply.headers.get('location'));
    expect(readText(page.html), path).not.toMatch(/\b(stack|id|body)\b/i);
    return { ...page, path, reload: () => request(path, body) };
  }
  const phone = {
    cookie: '',
    heard: [],
    open: (path) => request(path),
    send: (fields, path) => request(path, makeForm(fields)),
    /** Gives the page that follows. */
    signIn: (token) => phone.send({ token }, '/view/sign-in'),
  };
  return phone;
}

export async function signIn(bench, token) {
  const phone = makePhone(bench);
  return Object.assign(phone, { home: await phone.signIn(token) });
}

/** A phone that signed in some time ago. */
export function signedIn(bench, token) {
  return Object.assign(makePhone(bench), { cookie: makeCookie([{ token }]).split(';')[0] });
}
