import { foldPlayer, formatPrivacy, type PrivacySetting, quote } from '@glibwon/core';
import { listLeagueCards } from '../../lambdas/shared/leagues/lists.ts';
import { changePrivacy, listPrivacyNotes, readPrivacy } from '../../lambdas/shared/leagues/privacy.ts';
import { Failure } from '../failure.ts';
import { print, tell, toJsonLine } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

type Change = { private?: true; public?: true; hide?: string[]; show?: string[] };
type Options = StackOptions & Change & { league: string; format: 'text' | 'json' };

export function privacy(options: Options): Promise<void> {
  const { league, format } = options;
  const isChange = [options.private, options.public, options.hide, options.show].some(Boolean);
  return withStack(options, async ({ table }) => {
    const setting = isChange
      ? await changePrivacy(table, league, (now) => applyChange(now, options))
      : await readPrivacy(table, league);
    await print(format === 'json' ? toJsonLine(setting) : formatPrivacy(league, setting));
    for (const note of await listPrivacyNotes(table, league, setting.hidden)) tell(`Note: ${note}`);
    if (!(await listLeagueCards(table)).some((card) => card.league === league))
      tell(`Note: League ${league} has no scores or rules yet. If you meant one that has, check its name.`);
  });
}

function applyChange(now: PrivacySetting, change: Change): PrivacySetting {
  const { hide = [], show = [] } = change;
  const isAmong = (names: string[], name: string): boolean => names.map(foldPlayer).includes(foldPlayer(name));
  const notHidden = show.find((name) => !isAmong(now.hidden, name));
  if (notHidden)
    throw new Failure(`${quote(notHidden)} is not hidden, so nothing changed. Leave out --show to see who is.`);
  return {
    private: change.private ?? (now.private && !change.public),
    hidden: [...now.hidden.filter((name) => !isAmong(show, name)), ...hide],
  };
}
