// The question that a late sheet gets. It stands beside the entry form, and its controls belong to that form.
import { Button, Card, formatNight, isolateNames, Outcome } from '../shell/parts.tsx';

export const ON_ITS_NIGHT = 'night';

type QuestionProps = { night: string; today: string; fileNames: string[]; keptFiles: string };

export function WhenBowled({ night, today, fileNames, keptFiles }: QuestionProps) {
  const answers = [
    [ON_ITS_NIGHT, `On its night, ${formatNight(night)}`],
    [today, `Today, ${formatNight(today)}, as a make-up`],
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
