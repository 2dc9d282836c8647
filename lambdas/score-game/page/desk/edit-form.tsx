// One of the desk's forms, and what saving it would do.
import { formatCount, formatOrdinal } from '@glibwon/core/page';
import type { Scope } from '../shell/links.ts';
import { Button, Field, Hidden, isolateNames, List, Outcome } from '../shell/parts.tsx';
import { Table } from '../shell/table.tsx';
import { DeskHeading } from './desk.tsx';
import type { Effect } from './effect.ts';
import type { Field as FieldData, Group, Values } from './forms/edit.ts';

/** `contested` are fields that someone else has changed too. `seen` and `shown` are digests of the rules and the values whose `effect` it is. */
export type EditOutcome = {
  values: Values;
  contested?: FieldData[];
  mistakes?: { field?: string; message: string }[];
  effect?: Effect;
  seen?: string;
  shown?: string;
};

type EditProps = {
  title: string;
  leagueTitle: string;
  scope: Scope;
  action: string;
  groups: Group[];
  outcome: EditOutcome | undefined;
};

const MOST_LISTED = 60;

export function EditView({ action, groups, outcome, ...heading }: EditProps) {
  const { values = {}, mistakes = [], contested = [], effect, seen = 'nothing', shown } = outcome ?? {};
  const opened = Object.fromEntries(groups.flatMap(({ fields }) => fields.map(({ name, value }) => [name, value])));
  const invalid = new Set([...mistakes.map(({ field }) => field), ...contested.map(({ name }) => name)]);
  const blocks = groups.map(({ title, fields, isFolded }) => (
    <details
      class="card"
      open={!isFolded || fields.some(({ name, value }) => invalid.has(name) || (values[name] ?? value) !== value)}
    >
      <summary>
        <bdi>{title}</bdi>
      </summary>
      <div class="fields top-aligned">
        {fields.map((field) => (
          <Control {...field} value={values[field.name] ?? field.value} isInvalid={invalid.has(field.name)} />
        ))}
      </div>
    </details>
  ));
  return (
    <div class="narrow">
      <DeskHeading {...heading} />
      <form
        id="edit"
        method="post"
        action={action}
        enctype="multipart/form-data"
        data-draft={action}
        data-sent={outcome && ''}
      >
        <Hidden fields={{ opened: JSON.stringify(opened), seen, shown }} />
        <div id="result" tabindex={-1}>
          {contested.length > 0 && <Contested fields={contested} />}
          {mistakes.length > 0 && (
            <Outcome kind="bad" text={`${formatCount(mistakes.length, 'thing')} to mend. Nothing was saved.`} />
          )}
          <List kind="errors" items={mistakes.slice(0, MOST_LISTED).map(({ message }) => isolateNames(message))} />
          {effect && <EffectCard {...effect} />}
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

function Control({ name, label, value, type, options, hint, isInvalid }: FieldData & { isInvalid: boolean }) {
  const common = { name, 'aria-invalid': isInvalid ? ('true' as const) : undefined };
  if (type === 'checkbox') {
    return (
      <label class="check">
        <input type="checkbox" {...common} checked={value !== ''} /> <span>{isolateNames(label)}</span>
      </label>
    );
  }
  const choices = options?.map(([own, text]) => (
    <option value={own} selected={own === value}>
      {text}
    </option>
  ));
  const rows = Math.min(24, value.split('\n').length + 2);
  // A browser drops the first line end in a textarea, so one is put there for it to drop.
  const lines = type === 'lines' && <textarea {...common} rows={rows} spellcheck={false}>{`\n${value}`}</textarea>;
  const input = (
    <input
      {...common}
      value={value}
      type={type === 'date' ? type : 'text'}
      inputmode={type === 'number' ? 'decimal' : undefined}
      autocomplete="off"
    />
  );
  return (
    <Field label={label}>
      {choices ? <select {...common}>{choices}</select> : lines || input}
      {hint && <small>{hint}</small>}
    </Field>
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
  const more = lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more`] : [];
  return lines.length > 0 && [<h2>{title}</h2>, <pre>{[...lines.slice(0, MOST_LISTED), ...more].join('\n')}</pre>];
}

function EffectCard({ removed, added, table, handicaps, warnings }: Effect) {
  const describe = (row: Effect['table'][0]['after']) => row && `${formatOrdinal(row.rank)}, ${row.won}`;
  const isSame = table.every(({ before, after }) => describe(before) === describe(after));
  const rows = table.map(({ team, before, after }) => {
    const now = describe(after) ?? '–';
    return [<bdi>{team}</bdi>, describe(before), now === describe(before) ? now : <b>{now}</b>];
  });
  const changes = handicaps.map(({ name, before = 'none', after = 'none' }) => `${name}: ${before} to ${after}`);
  return (
    <section class="card next">
      <Outcome
        kind="notice"
        text={
          removed.length + added.length > 0
            ? 'Not saved yet. This is what would change.'
            : 'Not saved yet. These rules change no score.'
        }
      />
      {table.length > 0 &&
        (isSame ? (
          <p>The table stays as it is.</p>
        ) : (
          <Table label="Places and points" headings={['Team', 'Now', 'Would be']} rows={rows} />
        ))}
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
