// Notes and warnings are values: a code and its subjects. A table gives the sentence for each code.

type Sentences = Record<string, (subjects: never) => string>;

/** Any value that the table can word. */
export type Coded<Table extends Sentences> = {
  [Code in keyof Table]: { code: Code } & (Table[Code] extends (subjects: infer Subjects) => string ? Subjects : never);
}[keyof Table];

/** Gives the table's sentence for a value. */
export function word<Table extends Sentences>(table: Table, value: Coded<Table>): string {
  return (table[value.code] as (subjects: unknown) => string)(value);
}
