const BATCH = 2048;

/** Gathers lines into one text. Joining in batches keeps a million lines from being a million live strings. */
export class Printer {
  /** In UTF-16 units, newlines included. */
  length = 0;
  readonly #batches: string[] = [];
  #lines: string[] = [];

  line(text: string): void {
    this.length += text.length + 1;
    if (this.#lines.push(text) === BATCH) this.#flush();
  }

  text(): string {
    this.#flush();
    return [...this.#batches, ''].join('\n');
  }

  #flush(): void {
    if (this.#lines.length > 0) this.#batches.push(this.#lines.join('\n'));
    this.#lines = [];
  }
}
