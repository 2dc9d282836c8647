/** Programs rely on these codes, so none may be renamed. */
export const ERROR_CODES = [
  'empty',
  'no-games',
  'too-large',
  'not-text',
  'unknown-game',
  'bad-date',
  'bad-key',
  'bad-name',
  'bad-header',
  'open-quote',
  'empty-cell',
  'bad-cell',
  'ambiguous',
  'bad-round',
  'bad-score',
  'no-rounds',
  'too-few-rounds',
  'too-many-rounds',
  'bad-setup',
  'bad-command',
  'bad-move',
  'bad-rules',
  'other-night',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** What decoding leaves in place of bytes that are not UTF-8. */
export const LOST_CHARACTER = '\ufffd';

/** What is wrong with some input. It is returned, never thrown. */
export class Fault {
  readonly code: ErrorCode;
  readonly message: string;

  constructor(code: ErrorCode, message: string) {
    this.code = code;
    this.message = message;
  }

  at(offset: number): TextFault {
    return new TextFault(offset, this.code, this.message);
  }
}

/** A fault at an offset in a text. */
export class TextFault extends Fault {
  readonly offset: number;

  constructor(offset: number, code: ErrorCode, message: string) {
    super(code, message);
    this.offset = offset;
  }
}
