// A recorded scoresheet, and the form that corrects or withdraws it.
import { foldName, nameNight, type Origin, type Report, requireGame } from '@glibwon/core';
import { linkTo, linkToSheet, type OwnGames } from '../links.ts';
import { Button, ButtonLink, Card, Field, formatNight, Heading, NightLink, Outcome } from './parts.tsx';
import { listSheetLines, type Note, Notes, Scoresheet, type SheetLine } from './scoresheet.tsx';

export interface ShownSheet {
  origin: Origin;
  report: Report & { league: string };
  /** The date of any game that has none of its own. */
  date: string;
  board?: string[];
  notes: Note[];
  /** Whether its night has a page, and whether its players have. */
  hasRecap: boolean;
  hasPlayers: boolean;
}

/** `start` is how many lines to pass over. `trouble` is why a change was refused. */
export type SheetOptions = OwnGames & { start?: number; trouble?: string };
type SheetProps = SheetOptions & { title: string; sheet: ShownSheet };

const LINES_ON_A_PAGE = 100;

export function SheetView({ title, sheet, player = '', team, night, start: asked, trouble }: SheetProps) {
  const { origin, report, board } = sheet;
  const all = listSheetLines(report);
  const isOwn = ([first]: SheetLine): boolean =>
    foldName(first.name) === foldName(player) &&
    (!team || foldName(first.team ?? report.team ?? team) === foldName(team)) &&
    (!night || [nameNight(first, sheet.date), `week-${first.week}`].includes(night));
  const firstOwn = all.findIndex(isOwn);
  const start = asked ?? (firstOwn < LINES_ON_A_PAGE ? 0 : firstOwn);
  const [earlier, later] = [Math.max(0, start - LINES_ON_A_PAGE), start + LINES_ON_A_PAGE];
  const lines = all.slice(start, later);
  const playersIn = sheet.hasPlayers ? { league: report.league, game: report.game } : undefined;
  return (
    <>
      <Heading title={title} facts={listWhereRecorded(sheet)} />
      <Card kind="narrow">
        <Scoresheet report={report} lines={lines} board={board} own={lines.filter(isOwn)} playersIn={playersIn} />
        <p class="actions">
          {start > 0 && <ButtonLink href={linkToSheet(origin, { start: earlier })} text="Earlier lines" />}
          {later < all.length && <ButtonLink href={linkToSheet(origin, { start: later })} text="Later lines" />}
        </p>
        <Notes notes={sheet.notes} />
      </Card>
      <Card title="Is something wrong?" kind="narrow screen">
        {origin.door === 'upload' ? <UploadRemedy {...origin} /> : <ChangeForm id={origin.source} trouble={trouble} />}
      </Card>
    </>
  );
}

/** The league, game and night or level of a recorded sheet, as links. */
export function listWhereRecorded({ report: { league, game, level, games }, date, hasRecap }: ShownSheet) {
  const night = nameNight(games[0] ?? {}, date);
  return [
    <a href={linkTo('pageLeague', { league, game })}>{league}</a>,
    requireGame(game).title,
    hasRecap ? <NightLink scope={{ league, game }} night={night} /> : formatNight(night),
    level && <a href={linkTo('pageLevel', { league, game }, { level })}>The level's best scores</a>,
  ];
}

export const TokenField = ({ token }: { token?: string }) => (
  <Field label="Token, from the secretary" type="password" name="token" value={token} autocomplete="current-password" />
);

const UploadRemedy = ({ source }: Origin) => (
  <>
    <p>
      This sheet was uploaded, under the key <code dir="auto">{source}</code>.
    </p>
    <p>
      To correct it, the secretary mends the file and uploads it again, as before. Entering it on this page would count
      it twice.
    </p>
    <p>
      To withdraw it, the secretary gives that key to <code>glibwon remove</code>.
    </p>
  </>
);

const ChangeForm = ({ id, trouble }: { id: string; trouble?: string }) => (
  <form id="change" method="post" action={`${linkTo('pageChange', {}, { id })}#change`} enctype="multipart/form-data">
    {trouble && <Outcome kind="bad" text={trouble} />}
    <div class="fields">
      <TokenField />
      <Button name="action" value="correct" text="Correct it" />
    </div>
    <details>
      <summary>Withdraw it</summary>
      <p>
        Its games will no longer count. <Button class="danger" name="action" value="withdraw" text="Yes, withdraw it" />
      </p>
    </details>
  </form>
);
