// Shows and saves a league's privacy. It works even if the season cannot be read.
import * as core from '@glibwon/core/page';
import * as v from 'valibot';
import { listPrivacyNotes } from '../../../shared/leagues/privacy.ts';
import { readSeason, SeasonTooLarge } from '../../../shared/leagues/seasons.ts';
import { savePrivacy } from '../../api/privacy.ts';
import { type Checked, flag } from '../../http/parameters.ts';
import { HttpProblem, toProblem } from '../../http/problem.ts';
import { definePage, type PageCall, redirect, SEASON, type Shown } from '../shell/define-page.tsx';
import type { Form } from '../shell/form.ts';
import { linkTo } from '../shell/links.ts';
import { openLeague } from '../shell/open-season.ts';
import { AUDIENCES, nameHiddenField, PrivacyView } from './privacy.tsx';

const parameters = { ...SEASON, saved: flag('Says that it has just been saved.') };
const openedSetting = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ private: v.boolean(), hidden: v.array(v.string()) }),
);
const MOST_SUGGESTED = 500;

export const pagePrivacy = definePage({ parameters, needs: 'secretary', show: (call) => showPrivacy(call) });

async function showPrivacy(call: PageCall<Checked<typeof parameters>>, trouble?: string): Promise<Shown> {
  const { scope, reader } = await openLeague(call);
  const { title: leagueTitle = scope.league, privacy, previous, next } = await reader.readSummary();
  const setting = core.describePrivacy(privacy);
  const season = await readSeason(call.table, { ...scope, reader }).catch(SeasonTooLarge.asValue);
  const members = season instanceof SeasonTooLarge ? [] : core.listMembers(season).slice(0, MOST_SUGGESTED);
  const main = (
    <PrivacyView
      {...{ scope, leagueTitle, setting, trouble }}
      players={members.map(({ player }) => player.name).sort(core.compareTexts)}
      notes={await listPrivacyNotes(call.table, scope.league, setting.hidden)}
      isSaved={call.params.saved === 1}
      hasOtherSeasons={Boolean(previous ?? next)}
    />
  );
  return { title: 'Privacy', leagueTitle, scope, main };
}

export const pagePrivacyForm = definePage({
  parameters,
  body: 'form',
  needs: 'secretary',
  async show(call) {
    const { scope } = await openLeague(call);
    try {
      await savePrivacy(call, scope.league, readChange(call.form));
      return redirect(linkTo('pagePrivacy', scope, { saved: 1 }));
    } catch (error) {
      const { status, message } = toProblem(error);
      if (status === 500) throw error;
      return { ...(await showPrivacy(call, message)), status };
    }
  },
});

export function readAudience(audience: string | undefined): { isPrivate: boolean } | undefined {
  return audience && Object.hasOwn(AUDIENCES, audience) ? { isPrivate: audience === 'private' } : undefined;
}

/** Only what was changed since the form was opened is changed, so a form that was left open undoes nobody else's change. */
function readChange(form: Form): (now: core.PrivacySetting) => core.PrivacySetting {
  const opened = v.safeParse(openedSetting, form.field('opened'));
  const audience = readAudience(form.field('audience'));
  if (!opened.success || !audience) throw new HttpProblem(400, 'This form is damaged. Fill it in again.');
  const added = form.field('hide').trim() && core.readName(form.field('hide'));
  if (added instanceof core.Fault) throw new HttpProblem(422, added.message);
  const unticked = opened.output.hidden.filter((name) => !form.field(nameHiddenField(name)));
  return (now) => ({
    private: audience.isPrivate === opened.output.private ? now.private : audience.isPrivate,
    hidden: [...now.hidden.filter((name) => !unticked.includes(name)), ...(added ? [added] : [])],
  });
}
