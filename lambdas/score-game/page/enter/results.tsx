// What the entry form says of the sheets that it sent.
import { describePlace, formatCount, type Rejection, type Report, splitExcerpt, sumOf } from '@glibwon/core/page';
import { Notes } from '../scoresheet/notes.tsx';
import { Scoresheet } from '../scoresheet/scoresheet.tsx';
import { listWhereRecorded, type ShownSheet } from '../scoresheet/sheet.tsx';
import { isForfeit, listSheetLines } from '../scoresheet/sheet-lines.ts';
import { linkToSheet } from '../shell/links.ts';
import { ButtonLink, Card, isolateNames, joinFacts, List, Outcome } from '../shell/parts.tsx';
import { Refusal } from '../shell/refusals.tsx';

/** `room` is how many lines, notes or errors one sheet may show. */
type Result = { label?: string; room: number };
type Scored = Result & { report: Report; board?: string[] };
type Rejected = Result & { rejection: Rejection };
type Recorded = Result & {
  sheet: ShownSheet;
  leagueTitle: string | undefined;
  headline: string;
  games: number;
  change: string;
};

/** How a result opens, by the change that recording made. */
const OPENINGS: Record<string, string> = { new: 'Recorded', replaced: 'Corrected, and now' };

const countMistakes = ({ errors, moreErrors = 0 }: Rejection) => errors.length + moreErrors;

/** If any sheet has a mistake, only the mistakes are shown. */
export function UnrecordedResults({ sheets, hasFiles }: { sheets: (Scored | Rejected)[]; hasFiles: boolean }) {
  const rejected = sheets.filter((sheet) => 'rejection' in sheet);
  const mistakes = sumOf(rejected, ({ rejection }) => countMistakes(rejection));
  const shown = mistakes > 0 ? rejected : sheets;
  return (
    <>
      {mistakes > 0 && <Refusal reason={`${formatCount(mistakes, 'thing')} to mend.`} />}
      {mistakes === 0 && <Outcome kind="notice" text="Scored, but not recorded." />}
      {hasFiles && <p class="hint unscripted">To go on, choose the files again.</p>}
      {shown.map((sheet) => ('rejection' in sheet ? <Mistakes {...sheet} /> : <Scores {...sheet} />))}
    </>
  );
}

/** The place at fault is marked in the text itself, which wraps, so it is in view on any screen. */
function Mistakes({ label, room, rejection }: Rejected) {
  const items = rejection.errors.slice(0, room).map((error) => {
    const [before, word, after] = splitExcerpt(error);
    const excerpt = [isolateNames(before), <mark>{word || '\u00a0'}</mark>, isolateNames(after)];
    return (
      <>
        <b>{isolateNames(`${describePlace(error)}.`)}</b> {isolateNames(error.message)}
        {error.excerpt && <pre>{excerpt}</pre>}
      </>
    );
  });
  const more = countMistakes(rejection) - items.length;
  return (
    <Card title={label && <bdi>{label}</bdi>}>
      <List kind="errors" items={items} />
      {more > 0 && <p>And {formatCount(more, 'more mistake')}.</p>}
    </Card>
  );
}

function Scores({ label, room, report, board }: Scored) {
  const title = label ?? report.team;
  const lines = listSheetLines(report);
  const count = formatCount(lines.length, 'line');
  return (
    <Card title={title && <bdi>{title}</bdi>}>
      <Scoresheet report={report} lines={lines.slice(0, room)} board={board} />
      {lines.length > room && <p class="hint">{`These are the first ${room} of ${count}.`}</p>}
      <Notes notes={report.notes.slice(0, room).map((text) => ({ text }))} />
    </Card>
  );
}

export function RecordedResult({ label, room, sheet, leagueTitle, headline, games, change }: Recorded) {
  const { report } = sheet;
  const lines = listSheetLines(report);
  const opening = OPENINGS[change] ?? 'Already recorded, and counted once:';
  // A note about another sheet is always shown. Of the rest, the last are kept, since recording adds its own at the end.
  const notes = sheet.notes.filter((note, at) => 'sheet' in note || at >= sheet.notes.length - room);
  return (
    <Card title={label && <bdi>{label}</bdi>}>
      <Outcome kind="good" text={headline} />
      <p>
        {opening} {isForfeit(report) ? 'the forfeit' : formatCount(games, 'game')}
        {report.team && [' of ', <bdi>{report.team}</bdi>]}, in {joinFacts(listWhereRecorded(sheet, {}, leagueTitle))}
      </p>
      {!OPENINGS[change] && <p class="hint">If you meant other games with the same scores, enter them again now.</p>}
      <p>
        <ButtonLink
          href={linkToSheet(sheet.origin, { league: report.league, game: report.game })}
          text="Open, correct or withdraw it"
        />
      </p>
      <Notes notes={notes} />
      {lines.length <= room && <Scoresheet report={report} lines={lines} board={sheet.board} />}
    </Card>
  );
}
