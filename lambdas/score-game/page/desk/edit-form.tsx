// One of the desk's forms, and what saving it would do.
import { formatCount, formatNight, formatOrdinal, groupBy } from '@glibwon/core/page';
import type { Scope } from '../shell/links.ts';
import { Button, ButtonLink, Field, Hidden, isolateNames, List, Outcome } from '../shell/parts.tsx';
import { Table } from '../shell/table.tsx';
import { DeskHeading } from './desk.tsx';
import type { Effect } from './effect.ts';
import type { Field as FieldData, Group, Mistake, Values } from './forms/edit.ts';

/** What came of sending the form, short of saving it. */
export type EditOutcome = {
  values: Values;
  /** The fields that someone else has changed too. */
  contested?: FieldData[];
  /** What the values leave in doubt, each with its answer if it has one. */
  questions?: FieldData[];
  mistakes?: Mistake[];
  effect?: Effect;
  /** What the preview says besides the effect. */
  notes?: string[];
  /** A digest of the rules whose effect is shown. Saving goes ahead only if the form still makes those rules. */
  seen?: string;
  /** A digest of the values whose effect is shown, by which a second tap on Save is known. */
  shown?: string;
};

type EditProps = {
  title: string;
  leagueTitle: string;
  scope: Scope;
  action: string;
  introduction: string | undefined;
  groups: Group[];
  outcome: EditOutcome | undefined;
};

const MOST_LISTED = 60;
const MOST_TEXT_ROWS = 24;

export function EditView({ action, introduction, groups, outcome, ...heading }: EditProps) {
  const { values = {}, mistakes = [], contested = [], questions = [], effect, seen = 'nothing', shown } = outcome ?? {};
  const opened = Object.fromEntries(groups.flatMap(({ fields }) => fields.map(({ name, value }) => [name, value])));
  const invalid = new Set([...mistakes.flatMap(({ fields }) => fields), ...contested.map(({ name }) => name)]);
  const needsALook = ({ name, value }: FieldData): boolean => invalid.has(name) || (values[name] ?? value) !== value;
  const blocks = groups.map(({ title, fields, isFolded, isStacked, links = [] }) => (
    <details class="card" open={!isFolded || fields.some(needsALook)}>
      <summary>
        <bdi>{title}</bdi>
      </summary>
      <div class={isStacked ? 'fields stacked-fields' : 'fields top-aligned'}>
        {fields.map((field) => (
          <LabelledControl {...field} value={values[field.name] ?? field.value} isInvalid={invalid.has(field.name)} />
        ))}
      </div>
      {links.length > 0 && (
        <p class="actions">
          {links.map(({ href, text }) => (
            <ButtonLink href={href} text={isolateNames(text)} />
          ))}
        </p>
      )}
    </details>
  ));
  return (
    <div class="narrow">
      <DeskHeading {...heading} />
      {introduction && <p>{isolateNames(introduction)}</p>}
      <form
        id="edit"
        method="post"
        action={action}
        enctype="multipart/form-data"
        data-draft={action}
        data-sent={outcome ? '' : undefined}
      >
        <Hidden fields={{ opened: JSON.stringify(opened), seen, shown }} />
        <div id="result" tabindex={-1}>
          {contested.length > 0 && <Contested fields={contested} />}
          {mistakes.length > 0 && (
            <Outcome kind="bad" text={`${formatCount(mistakes.length, 'thing')} to mend. Nothing was saved.`} />
          )}
          <List kind="errors" items={mistakes.slice(0, MOST_LISTED).map(({ message }) => isolateNames(message))} />
          {questions.length > 0 && <Questions questions={questions} />}
          {effect && <EffectCard {...effect} notes={outcome?.notes ?? []} />}
        </div>
        {blocks}
        <p class="actions wide stuck">
          <Button class={effect ? undefined : 'main'} name="action" value="preview" text="See the effect" />
          {effect && <Button class="main" name="action" value="save" text="Save" />}
        </p>
        <p class="progress" role="status" />
      </form>
    </div>
  );
}

type ControlProps = FieldData & { isInvalid: boolean };

function LabelledControl(field: ControlProps) {
  const { name, label, value, type, hint, isInvalid } = field;
  if (type === 'checkbox') {
    return (
      <label class="check">
        <input type="checkbox" name={name} aria-invalid={isInvalid ? 'true' : undefined} checked={value !== ''} />{' '}
        <span>{isolateNames(label)}</span>
      </label>
    );
  }
  return (
    <Field label={label}>
      <Control {...field} />
      {hint && <small>{hint}</small>}
    </Field>
  );
}

function Control({ name, value, type, options, isInvalid }: ControlProps) {
  const common = { name, 'aria-invalid': isInvalid ? ('true' as const) : undefined };
  if (options) {
    const choices = options.map(([choice, text]) => (
      <option value={choice} selected={choice === value}>
        {text}
      </option>
    ));
    return <select {...common}>{choices}</select>;
  }
  if (type === 'lines') {
    const rows = Math.min(MOST_TEXT_ROWS, value.split('\n').length + 2);
    // A browser drops the first line end in a textarea, so one is put there for it to drop.
    return <textarea {...common} rows={rows} spellcheck={false}>{`\n${value}`}</textarea>;
  }
  return (
    <input
      {...common}
      value={value}
      type={type === 'date' ? type : 'text'}
      inputmode={type === 'number' ? 'decimal' : undefined}
      autocomplete="off"
    />
  );
}

function Questions({ questions }: { questions: FieldData[] }) {
  const open = questions.filter(({ value }) => value === '');
  return (
    <section class="card">
      {open.length > 0 && (
        <Outcome kind="notice" text={`${formatCount(open.length, 'question')} to answer. Nothing was saved.`} />
      )}
      {questions.map((question) => (
        <LabelledControl {...question} isInvalid={open.includes(question)} />
      ))}
    </section>
  );
}

function Contested({ fields }: { fields: FieldData[] }) {
  const items = fields.map(({ label, value, type }) =>
    isolateNames(type === 'lines' ? `${label}: it has other lines now.` : `${label}: it is now ${value || 'blank'}.`),
  );
  return (
    <>
      <Outcome kind="bad" text="Someone else changed the same thing while you had this open. Nothing was saved." />
      <List kind="errors" items={items} />
      <p>Your own values are below. To put them in place of theirs, see the effect and save.</p>
    </>
  );
}

function Lines({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  const listed = lines.slice(0, MOST_LISTED);
  if (lines.length > MOST_LISTED) listed.push(`and ${lines.length - MOST_LISTED} more`);
  return [<h2>{title}</h2>, <List kind="notes" items={listed.map(isolateNames)} />];
}

function TableChanges({ tables }: Pick<Effect, 'tables'>) {
  if (tables.every(({ rows }) => rows.length === 0)) return null;
  const describe = (row?: { rank: number; won: number }) => (row ? `${formatOrdinal(row.rank)}, ${row.won}` : '–');
  const changed = tables.flatMap(({ title, rows }) => {
    const places = rows.map(({ team, before, after }) => ({ team, now: describe(before), wouldBe: describe(after) }));
    if (places.every(({ now, wouldBe }) => now === wouldBe)) return [];
    const cells = places.map(({ team, now, wouldBe }) => [
      <bdi>{team}</bdi>,
      now,
      wouldBe === now ? now : <b>{wouldBe}</b>,
    ]);
    return (
      <>
        {tables.length > 1 && <h2>{title}</h2>}
        <Table label={`${title}: places and points`} headings={['Team', 'Now', 'Would be']} rows={cells} />
      </>
    );
  });
  return changed.length > 0 ? changed : <p>The table stays as it is.</p>;
}

function ChangedMatches({ results, changedMatches }: Pick<Effect, 'results' | 'changedMatches'>) {
  if (changedMatches === 0) return <p>No finished match would change.</p>;
  const describe = ({ night, teams: [team, other = 'a bye'], before, after }: Effect['results'][0]) => {
    const change = `${before.join(' to ')} would ${after ? `become ${after.join(' to ')}` : 'no longer count'}`;
    return isolateNames(`${team} against ${other} on ${formatNight(night)}: ${change}.`);
  };
  const byCause = Array.from(
    groupBy(results, ({ cause }) => cause),
    ([cause, own]) => [<p>{isolateNames(`Because ${cause}:`)}</p>, <List kind="notes" items={own.map(describe)} />],
  );
  return (
    <>
      <h2>{formatCount(changedMatches, 'finished match', 'finished matches')} would change</h2>
      {byCause}
      {changedMatches > results.length && <p>And {changedMatches - results.length} more.</p>}
    </>
  );
}

function EffectCard({ removed, added, tables, handicaps, warnings, notes, ...matches }: Effect & { notes: string[] }) {
  const changes = handicaps.map(({ name, before = 'none', after = 'none' }) => `${name}: ${before} to ${after}`);
  const summary = removed.length + added.length > 0 ? 'This is what would change.' : 'These rules change no score.';
  return (
    <section class="card next">
      <Outcome kind="notice" text={`Not saved yet. ${summary}`} />
      {notes.map((note) => (
        <p>{isolateNames(note)}</p>
      ))}
      <ChangedMatches {...matches} />
      <TableChanges tables={tables} />
      {warnings.before !== warnings.after && (
        <p>
          There would be {formatCount(warnings.after, 'warning')}, where there are {warnings.before} now.
        </p>
      )}
      <Lines title="Out of the rules" lines={removed} />
      <Lines title="Into the rules" lines={added} />
      {changes.length > 0 && (
        <details>
          <summary>{formatCount(changes.length, 'handicap')} would change</summary>
          <List kind="notes" items={changes.slice(0, MOST_LISTED).map(isolateNames)} />
        </details>
      )}
    </section>
  );
}
