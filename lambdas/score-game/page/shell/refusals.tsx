// What a form says when nothing was recorded.
import { ButtonLink, Outcome } from './parts.tsx';

export const Refusal = ({ reason }: { reason: string }) => (
  <Outcome kind="bad" text={`${reason} Nothing was recorded.`} />
);

/**
 * Someone else has changed the sheet, and `theirs` is the address of its page. The form now carries their version, so
 * sending it again replaces theirs.
 */
export const Conflict = ({ reason, theirs, also }: { reason: string; theirs: string; also?: string }) => (
  <>
    <Refusal reason={reason} />
    <p>What you typed is still here. {also} To put it in place of what is recorded now, record it again.</p>
    <p>
      <ButtonLink href={theirs} target="_blank" text="See what is recorded now" />
    </p>
  </>
);
