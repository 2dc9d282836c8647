// Small pieces that every view uses. JSX escapes what it is given, so a name can only ever be text.
import { formatNight, formatNumber, type GameOnSheet } from '@glibwon/core/page';
import type { Child, JSX, PropsWithChildren } from 'hono/jsx';
import { linkTo, linkToSheet, type Scope } from './links.ts';

type Attributes<Tag extends keyof JSX.IntrinsicElements> = JSX.IntrinsicElements[Tag];
type CardProps = PropsWithChildren<{ title?: Child; kind?: string; id?: string }>;

const RIGHT_TO_LEFT_WORD = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+/.source;
const RIGHT_TO_LEFT = new RegExp(`(${RIGHT_TO_LEFT_WORD}(?:[ \u200c\u200d]+${RIGHT_TO_LEFT_WORD})*)`);
const ROLES = { notice: 'status', good: 'status', bad: 'alert' } as const;

export { formatNight } from '@glibwon/core/page';

/** For a sentence with names in it. A name written from right to left would otherwise reverse the figures beside it. */
export const isolateNames = (text: string) =>
  text.split(RIGHT_TO_LEFT).map((part, at) => (at % 2 ? <bdi>{part}</bdi> : part));

/** Short facts on one line, with a dot between them. Empty ones are left out. */
export const joinFacts = (facts: Child[]) =>
  facts.filter(Boolean).map((fact, at) => [at > 0 && ' · ', <bdi>{fact}</bdi>]);

/** A name, with small facts under it. */
export const Who = ({ name, facts }: { name: Child; facts: Child[] }) => (
  <span class="who">
    {name}
    <small>{joinFacts(facts)}</small>
  </span>
);

/** Its children are the view's buttons. */
export const Heading = ({ title, facts, children }: PropsWithChildren<{ title: string; facts: Child[] }>) => (
  <div class="top">
    <div>
      <h1>
        <bdi>{title}</bdi>
      </h1>
      <p class="facts">{joinFacts(facts)}</p>
    </div>
    {children && <p class="actions">{children}</p>}
  </div>
);

export const Card = ({ title, kind = '', id, children }: CardProps) => (
  <section class={`card ${kind}`} id={id}>
    {title && <h2>{title}</h2>}
    {children}
  </section>
);

/** A card that opens with a tap. On paper it is open. */
export const Fold = ({ title, children }: PropsWithChildren<{ title: Child }>) => (
  <details class="card fold">
    <summary>{title}</summary>
    {children}
  </details>
);

/** A card that holds one paragraph. */
export const TextCard = ({ title, text }: { title: string; text: Child }) => (
  <Card title={title}>
    <p>{text}</p>
  </Card>
);

/** Large figures, by their names. */
export const Figures = ({ named }: { named: Record<string, Child> }) => (
  <dl class="figures">
    {Object.entries(named).map(([name, figure]) => (
      <div>
        <dt>{name}</dt>
        <dd>{typeof figure === 'number' && figure > 9999 ? formatNumber(figure) : (figure ?? '–')}</dd>
      </div>
    ))}
  </dl>
);

/** Says what came of a form, to a screen reader too. */
export const Outcome = ({ kind, text }: { kind: keyof typeof ROLES; text: string }) => (
  <p class={kind} role={ROLES[kind]}>
    {isolateNames(text)}
  </p>
);

export function List({ kind, items }: { kind: string; items: Child[] }) {
  const rows = items.map((item) => <li>{item}</li>);
  return rows.length > 0 && <ul class={kind}>{rows}</ul>;
}

/** A labelled input, or the control that is given as its child. */
export const Field = ({ label, children, ...input }: Attributes<'input'> & { label: string }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child or the input
  <label>
    {label} {children ?? <input {...input} />}
  </label>
);

/** What a `Field` offers as it is typed in, if its `list` is this `id`. */
export const Suggestions = ({ id, names }: { id: string; names: string[] }) => (
  <datalist id={id}>
    {names.map((name) => (
      <option value={name} />
    ))}
  </datalist>
);

export const Hidden = ({ fields }: { fields: Record<string, string | null | undefined> }) =>
  Object.entries(fields).map(([name, value]) => value && <input type="hidden" name={name} value={value} />);

export const Button = ({ text, ...button }: Attributes<'button'> & { text: string }) => (
  <button {...button}>{text}</button>
);

/** It is hidden until the script shows it. Without the script, people print from the browser's own menu. */
export const PrintButton = () => <Button type="button" id="print" hidden text="Print" />;

export const Link = ({ text, ...link }: Attributes<'a'> & { text: Child }) => <a {...link}>{text}</a>;

export const ButtonLink = (link: Attributes<'a'> & { text: Child }) => <Link class="button" {...link} />;

export const NightLink = ({ scope, night, ...link }: Attributes<'a'> & { scope: Scope; night: string }) => (
  <Link href={linkTo('pageNight', scope, { night })} text={formatNight(night)} {...link} />
);

export const PlayerLink = ({ scope, name, team }: { scope: Scope; name: string; team?: string | null }) => (
  <a href={linkTo('pagePlayer', scope, { player: name, team })}>
    <bdi>{name}</bdi>
  </a>
);

export const TeamLink = ({ scope, name }: { scope: Scope; name: string }) => (
  <a href={linkTo('pageTeam', scope, { team: name })}>
    <bdi>{name}</bdi>
  </a>
);

/** It opens the game's sheet at that game. */
export function ScoreLink({ scope, game, text }: { scope: Scope; game: GameOnSheet; text?: Child }) {
  const { sheet, ...ownGame } = game;
  return <a href={linkToSheet(sheet, scope, ownGame)}>{text ?? game.score}</a>;
}
