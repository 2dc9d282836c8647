// One of two sheets that hold the same games: its scores, and all that withdrawing it would take out.
import {
  formatCount,
  type ListedScore,
  type SheetContents,
  type SheetIdentity,
  type SheetPart,
} from '@glibwon/core/page';
import { WithdrawButton } from '../scoresheet/change.tsx';
import { linkToSheet, type Scope } from '../shell/links.ts';
import { ButtonLink, formatNight, isolateNames, List } from '../shell/parts.tsx';

/** `name` is such as `the first sheet`. */
type Props = { scope: Scope; sheet: SheetIdentity; name: string; contents: SheetContents | undefined };

const MOST_LISTED = 12;

export const DisputedSheet = ({ scope, sheet, name, contents }: Props) => (
  <div class="disputed">
    {contents && <Contents name={name} {...contents} />}
    <div class="actions">
      {sheet.door === 'api' && <WithdrawButton scope={scope} sheet={sheet} text={`Withdraw ${name}`} />}
      <ButtonLink href={linkToSheet(sheet, scope)} text={`Open ${name}`} />
    </div>
  </div>
);

function Contents({ name, disputed, players, others }: SheetContents & { name: string }) {
  const rows = listFirst(players, (player) => `${player.name}: ${listFirst(player.scores, describeScore).join(', ')}`);
  const rest = `Withdrawing it also takes out ${listFirst(others, describePart).join('; ')}.`;
  return (
    <>
      <p>
        <b>On {name}:</b> {isolateNames(describePart(disputed))}
      </p>
      <List kind="results" items={rows.map(isolateNames)} />
      {others.length > 0 && <p class="notice">{isolateNames(rest)} To keep those, correct the sheet instead.</p>}
    </>
  );
}

function listFirst<Item>(items: Item[], describe: (item: Item, at: number) => string): string[] {
  const listed = items.slice(0, MOST_LISTED).map(describe);
  return items.length > MOST_LISTED ? [...listed, `and ${items.length - MOST_LISTED} more`] : listed;
}

function describePart({ team, night, games }: SheetPart): string {
  return `${formatCount(games, 'game')}${team ? ` of ${team}` : ''} (${formatNight(night)})`;
}

/** A game is named only if its number is not its place in the list. */
function describeScore({ kind, score, number }: ListedScore, at: number): string {
  const isBowled = kind === 'played' || kind === 'given';
  const text = isBowled ? String(score) : `${kind} ${score ?? ''}`.trim();
  return number === undefined || number === at + 1 ? text : `${text} in game ${number}`;
}
