// The question that a late sheet gets. It stands beside the entry form, and its controls belong to that form.

import { type LateNight, listBowledDays } from '../shell/bowled-days.ts';
import { Button, Card, isolateNames, Outcome } from '../shell/parts.tsx';

export const ON_ITS_NIGHT = 'night';

type QuestionProps = { late: LateNight; fileNames: string[]; keptFiles: string };

export function WhenBowled({ late, fileNames, keptFiles }: QuestionProps) {
  const answers = [
    ...listBowledDays(late).map(({ day, label }) => [day === late.night ? ON_ITS_NIGHT : day, label]),
    ['', 'On another day, which I have typed under Bowled on'],
  ];
  return (
    <Card>
      <Outcome kind="notice" text="Nothing is recorded yet." />
      <fieldset class="question">
        <legend>The league has bowled since this night. When were these games bowled?</legend>
        {answers.map(([value, label]) => (
          <label class="check">
            <input type="radio" form="entry" name="when" value={value} />
            <span>{label}</span>
          </label>
        ))}
      </fieldset>
      {keptFiles && (
        <p class="hint unscripted">
          {isolateNames(`You need not choose ${fileNames.join(', ')} again.`)}
          <input type="hidden" form="entry" name="keptFiles" value={keptFiles} />
        </p>
      )}
      <p class="actions">
        <Button class="main" form="entry" name="action" value="record" text="Answer and record" />
      </p>
    </Card>
  );
}
