// Who may see a league, and whose names they may not.
import { foldPlayer, Roster } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';

/** As people give it, and are shown it. */
export type PrivacySetting = { private: boolean; hidden: string[] };

/** `otherNames` are those that the rules have given the player. They are kept, so that later rules cannot reveal one. */
export type HiddenPlayer = { name: string; otherNames: string[] };

/** As it is stored. */
export type Privacy = { private: boolean; hidden: HiddenPlayer[] };

export function describePrivacy(privacy: Privacy | undefined): PrivacySetting {
  return { private: privacy?.private ?? false, hidden: privacy?.hidden.map(({ name }) => name) ?? [] };
}

/** A name that is given twice, in any spelling, is kept once. */
export function makePrivacy(setting: PrivacySetting, rules: Rules, earlier: Privacy | undefined): Privacy {
  const roster = new Roster(rules, { players: [], teams: [] });
  const isSame = (a: string, b: string): boolean => foldPlayer(a) === foldPlayer(b);
  const names = setting.hidden.filter((name, at, all) => all.findIndex((other) => isSame(name, other)) === at);
  const hidden = names.map((name) => {
    const player = roster.findPlayer(name, null);
    const ownAliases = player.listed?.aliases?.filter((alias) => roster.findPlayer(alias, null) === player) ?? [];
    const known = earlier?.hidden.find((each) => isSame(each.name, name))?.otherNames ?? [];
    const all = new Set([...known, player.name, ...ownAliases]);
    return { name, otherNames: [...all].filter((other) => !isSame(other, name)) };
  });
  return { private: setting.private, hidden };
}

/** A league's own choice of public or private stands. Whoever was hidden in the season before stays hidden. */
export function inheritPrivacy(own: Privacy | undefined, earlier: Privacy): Privacy {
  if (!own) return earlier;
  const known = new Set(own.hidden.map(({ name }) => foldPlayer(name)));
  return { ...own, hidden: [...own.hidden, ...earlier.hidden.filter(({ name }) => !known.has(foldPlayer(name)))] };
}

export function formatPrivacy(league: string, setting: PrivacySetting): string {
  const audience = setting.private
    ? `League ${league} is private. Only those who sign in to it can see it.`
    : `League ${league} is public. Anyone who has the address can see its names and scores.`;
  return [audience, ...setting.hidden.map((name) => `Hidden: ${name}`)].map((line) => `${line}\n`).join('');
}
