import { isBlank, isComment } from '../../../input/lines.ts';
import { Fault } from '../../../text/fault.ts';
import { quote } from '../../../text/format.ts';
import type { Line } from '../../../text/problems.ts';
import { GAME_LINE } from '../../game.ts';
import { BOX_LIMITS, LARGEST_BOARD, type Piece, type Refuse } from '../problems.ts';

const SET_UP = ['board', 'player', 'wall', 'box', 'food', 'target'] as const;

export interface Element {
  tag: Piece;
  name: (typeof SET_UP)[number];
  words: Piece[];
}

const TAG = /<\s{0,20}(\/?)\s{0,20}([a-z]{1,20})\s{0,20}>/gi;
/** A square holds at most a target and one thing more. */
const MOST_ELEMENTS = 2 * BOX_LIMITS.side ** 2 + 1;
/** A tag's words are kept only this far, which is more than the longest name and its three numbers. */
const MOST_WORDS = 60;
const MOST_WORDS_IN_ALL = 10 * MOST_ELEMENTS;
const TOO_MANY_TAGS = new Fault('too-large', `There are more tags than fit the limit of ${LARGEST_BOARD}.`);

export function isTagged(lines: Iterable<Line>): boolean {
  for (const line of lines) {
    if (line.number > 1000) break;
    if (/^\s*<\s{0,20}(game|board|player|wall|box|food|target|command)\s{0,20}>/i.test(line.text)) return true;
  }
  return false;
}

/** Splits a file into its tags. After a mistake in the nesting nothing more can be trusted, so it stops there. */
export function readTags(file: Iterable<Line>, refuse: Refuse): { elements: Element[]; script?: Piece } | undefined {
  const elements: Element[] = [];
  let script: Piece | undefined;
  let open: { tag: Piece; name: string; words?: Piece[] } | undefined;
  let wordsInAll = 0;
  for (const [piece, written, isClosing] of splitTags(file)) {
    if (written === undefined) {
      if (!open) {
        return refuse(piece, `${quote(piece.text.trim())} is outside any tag. Remove it, or start its line with "# ".`);
      }
      if (open.words) addWords(open.words, piece);
      continue;
    }
    if (open) {
      // Tags do not nest, so any other tag means that the open one is never closed.
      if (!isClosing || written !== open.name) break;
      wordsInAll += open.words?.length ?? 0;
      open = undefined;
      continue;
    }
    if (written === 'game') continue;
    if (isClosing) return refuse(piece, `</${written}> closes nothing. Remove it, or open the tag.`);
    if (written === 'command') {
      if (script) return refuse(piece, 'There is a second <command>. Put all the commands in one.');
      script = piece;
      open = { tag: piece, name: written };
      continue;
    }
    const name = SET_UP.find((each) => each === written);
    if (!name) return refuse(piece, `<${written}> is not a tag. Use <${SET_UP.join('>, <')}>, <command>.`);
    const element: Element = { tag: piece, name, words: [] };
    elements.push(element);
    if (elements.length > MOST_ELEMENTS || wordsInAll > MOST_WORDS_IN_ALL) return refuse(piece, TOO_MANY_TAGS);
    open = element;
  }
  return open ? refuse(open.tag, `<${open.name}> is never closed. Add </${open.name}>.`) : { elements, script };
}

/** Each line inside `<command>`, in a file that `readTags` has accepted. They may be too many to hold. */
export function* readScript(file: Iterable<Line>): Generator<Piece> {
  let isInside = false;
  for (const [piece, tag, isClosing] of splitTags(file)) {
    if (tag === 'command') isInside = !isClosing;
    else if (isInside) yield piece;
  }
}

/** Each tag, with its name, and each stretch of text between. */
function* splitTags(lines: Iterable<Line>): Generator<[piece: Piece, tag?: string, isClosing?: boolean]> {
  for (const line of lines) {
    if (isComment(line.text) || GAME_LINE.test(line.text)) continue;
    let at = 0;
    for (const found of line.text.includes('<') ? line.text.matchAll(TAG) : []) {
      const before = line.text.slice(at, found.index);
      if (!isBlank(before)) yield [{ text: before, line, at }];
      yield [{ text: found[0], line, at: found.index }, found[2]?.toLowerCase(), found[1] === '/'];
      at = found.index + found[0].length;
    }
    const rest = line.text.slice(at);
    if (!isBlank(rest)) yield [{ text: rest, line, at }];
  }
}

function addWords(words: Piece[], { text, line, at }: Piece): void {
  for (const word of text.matchAll(/\S+/g)) {
    if (words.length > MOST_WORDS) break;
    words.push({ text: word[0], line, at: at + word.index });
  }
}
