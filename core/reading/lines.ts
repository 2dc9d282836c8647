export interface Line {
  /** From 1. */
  number: number;
  text: string;
}

/** Walks a text whose lines end in LF, without holding them all at once. */
export class Lines {
  readonly #text: string;
  #start = 0;
  #number = 0;

  constructor(text: string) {
    this.#text = text;
  }

  next(): Line | undefined {
    const start = this.#start;
    if (start >= this.#text.length) return undefined;
    const found = this.#text.indexOf('\n', start);
    const end = found < 0 ? this.#text.length : found;
    this.#start = end + 1;
    return { number: ++this.#number, text: this.#text.slice(start, end) };
  }
}
