// Puts a key's S3 events in order. They come late, twice and shuffled, so an event only prompts us to read the key as
// it is now. That reading may find a newer version, whose own event is then `awaited`.
import type { BucketEvent, Tombstone } from './item.ts';

/** What prompted a reading: an event, or a request, which has no sequencer. */
type Prompt = Partial<BucketEvent> & Pick<BucketEvent, 'kind'>;
/** What an item remembers of its key's events. */
type Seen = Pick<Tombstone, 'sequencer' | 'awaited' | 'deferred'>;

/** Only a few events of one key are ever under way together. */
const MOST_DEFERRED = 10;

/** Sequencers are hexadecimal, of varying length. */
export function isLater(a = '', b = ''): boolean {
  return BigInt(`0x0${a}`) > BigInt(`0x0${b}`);
}

export function findNewestSequencer(stored: Seen | undefined, prompt: Prompt): string {
  const sequencers = listEvents(stored, prompt).map(({ sequencer = '' }) => sequencer);
  return sequencers.reduce((newest, each) => (isLater(each, newest) ? each : newest), stored?.sequencer ?? '');
}

/** Whether the stored version is known to have been deleted. */
export function isDeletedSince(stored: Seen | undefined, prompt: Prompt): boolean {
  const events = listEvents(stored, prompt);
  const ownEvent = events.find(({ version }) => version === stored?.awaited);
  // Until the stored version's own event has come, any deletion may have been of an older version.
  if (stored?.awaited && !ownEvent) return false;
  const putAt = stored?.awaited ? ownEvent?.sequencer : stored?.sequencer;
  return events.some(({ kind, sequencer }) => kind === 'deleted' && isLater(sequencer, putAt));
}

/** Whether the version that has just been read is newer than every event so far. `isStored` says that the item has it already. */
export function isAheadOfEvents(version: string, stored: Seen | undefined, prompt: Prompt, isStored: boolean): boolean {
  if (listEvents(stored, prompt).some((event) => event.version === version)) return false;
  // Removing one version may uncover an older one, whose event came long ago, so it is no sign of a newer file.
  const showsNewerFile = prompt.sequencer !== undefined && prompt.kind !== 'maybe deleted';
  if (!isStored) return showsNewerFile;
  return stored?.awaited !== undefined || (showsNewerFile && isLater(prompt.sequencer, stored?.sequencer));
}

/** Adds an event that changed nothing to `deferred`, since a later one may show what it meant. Gives nothing for an old one. */
export function defer(stored: Seen, { kind, sequencer, version }: Prompt): BucketEvent[] | undefined {
  const { deferred = [] } = stored;
  if (!sequencer || !isLater(sequencer, stored.sequencer)) return undefined;
  if (deferred.some((event) => event.sequencer === sequencer)) return undefined;
  const all = [...deferred, { kind, sequencer, ...(version && { version }) }];
  // The awaited version's own event is needed for as long as that version is stored.
  const isAwaited = (event: BucketEvent): boolean => stored.awaited !== undefined && event.version === stored.awaited;
  return all.filter((event, at) => at >= all.length - MOST_DEFERRED || isAwaited(event));
}

function listEvents(stored: Seen | undefined, prompt: Prompt): Prompt[] {
  return [...(stored?.deferred ?? []), prompt];
}
