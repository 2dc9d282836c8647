import { isBlank, isComment } from '../../../input/lines.ts';
import { quote } from '../../../text/format.ts';
import { type Findings, type Line, TextFault } from '../../../text/problems.ts';
import { GAME_LINE } from '../../game.ts';
import { BOX_LIMITS } from '../level.ts';

/** Some of a line's text, and where it is. */
export interface Piece {
  text: string;
  line: Line;
  at: number;
}

const SET_UP = ['board', 'player', 'wall', 'box', 'food', 'target'] as const;

export interface Element {
  tag: Piece;
  name: (typeof SET_UP)[number];
  words: Piece[];
}

export interface Tags {
  elements: Element[];
  /** Where `<command>` is. */
  script?: Piece;
}

const TAG = /<\s{0,20}(\/?)\s{0,20}([a-z]{1,20})\s{0,20}>/gi;
/** A square holds at most a target and one thing more. */
const MOST_ELEMENTS = 2 * BOX_LIMITS.side ** 2 + 1;
/** More than the longest name has, with its three numbers. */
const MOST_WORDS = 60;
const MOST_WORDS_IN_ALL = 10 * MOST_ELEMENTS;

export function isTagged(lines: Iterable<Line>): boolean {
  for (const line of lines) {
    if (line.number > 1000) break;
    if (/^\s*<\s{0,20}(game|board|player|wall|box|food|target|command)\s{0,20}>/i.test(line.text)) return true;
  }
  return false;
}

/** Splits a file into its tags. After a mistake in the nesting nothing more can be trusted, so it stops there. */
export function readTags(file: Iterable<Line>, findings: Findings): Tags | undefined {
  const tags: Tags = { elements: [] };
  let open: { tag: Piece; name: string; words?: Piece[] } | undefined;
  let wordsInAll = 0;
  const refuse = ({ line, at }: Piece, message: string, code: TextFault['code'] = 'bad-setup'): undefined => {
    findings.error(line, new TextFault(at, code, message));
  };
  const unclosed = ({ tag, name }: { tag: Piece; name: string }): undefined =>
    refuse(tag, `<${name}> is never closed. Add </${name}>.`);

  for (const [piece, written, isClosing] of splitTags(file)) {
    const name = SET_UP.find((each) => each === written);
    if (written === undefined) {
      if (!open)
        return refuse(piece, `${quote(piece.text.trim())} is outside any tag. Remove it, or start its line with "# ".`);
      if (open.words) wordsInAll += addWords(open.words, piece);
    } else if (open) {
      if (!isClosing || written !== open.name) return unclosed(open);
      open = undefined;
    } else if (written === 'game') continue;
    else if (isClosing) return refuse(piece, `</${written}> closes nothing. Remove it, or open the tag.`);
    else if (written === 'command') {
      if (tags.script) return refuse(piece, 'There is a second <command>. Put all the commands in one.');
      tags.script = piece;
      open = { tag: piece, name: written };
    } else if (name) {
      const words: Piece[] = [];
      if (tags.elements.push({ tag: piece, name, words }) > MOST_ELEMENTS || wordsInAll > MOST_WORDS_IN_ALL) {
        return refuse(
          piece,
          `There are more tags than fit the limit of ${BOX_LIMITS.side} x ${BOX_LIMITS.side} squares.`,
          'too-large',
        );
      }
      open = { tag: piece, name, words };
    } else
      return refuse(
        piece,
        `<${written}> is not a tag. Use ${[...SET_UP, 'command'].map((each) => `<${each}>`).join(', ')}.`,
      );
  }
  return open ? unclosed(open) : tags;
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

/** Gives the number added. */
function addWords(words: Piece[], { text, line, at }: Piece): number {
  const before = words.length;
  for (const word of text.matchAll(/\S+/g)) {
    if (words.length > MOST_WORDS) break;
    words.push({ text: word[0], line, at: at + word.index });
  }
  return words.length - before;
}
