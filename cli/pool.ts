type Work<Item> = (item: Item) => Promise<unknown>;

/** Works through `items` in order, with at most `atOnce` under way. */
export async function runInPool<Item>(items: Iterable<Item>, atOnce: number, work: Work<Item>): Promise<void> {
  // The workers share one iterator, so each item goes to whichever is free first.
  const queue = [...items].values();
  const worker = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}

/** Makes a function that starts work in the order it is given, with at most `atOnce` under way. */
export function makeQueue(atOnce: number): <Result>(work: () => Promise<Result>) => Promise<Result> {
  const waiting: (() => void)[] = [];
  let unfinished = 0;
  return async (work) => {
    unfinished++;
    if (unfinished > atOnce) await new Promise<void>((resolve) => waiting.push(resolve));
    return work().finally(() => {
      unfinished--;
      waiting.shift()?.();
    });
  };
}
