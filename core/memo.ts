import { areEqual } from './search';

/**
 * Remembers a result for as long as its argument lives. An edit keeps the identity of all that it does not touch,
 * so this cache needs no invalidating.
 */
export function memo<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (key instanceof ShortLived) return ShortLived.recall(key, compute);
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

/**
 * Holds what a `memo` remembers about it. In a `WeakMap`, a result that leads back to its key outlives the quick
 * garbage collections, which for what each keystroke makes anew would cost more than checking it.
 */
export class ShortLived {
  readonly #results = new Map<unknown, unknown>();

  static recall<Key, Result>(key: Key & ShortLived, compute: (key: Key) => Result): Result {
    // Not by `cached`, whose closure would be made for each of the many questions that are answered already.
    const results = key.#results;
    if (!results.has(compute)) results.set(compute, compute(key));
    return results.get(compute) as Result;
  }
}

/** The value under a key, which is put there if there is none yet. */
export function cached<Key, Value>(values: Map<Key, Value>, key: Key, compute: () => Value): Value {
  let value = values.get(key);
  if (value === undefined && !values.has(key)) values.set(key, (value = compute()));
  return value as Value;
}

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/**
 * Has room for the results of its own `memo`. That is for what is asked of every object in a file, where putting
 * them into a `WeakMap` would take a tenth of the time of reading, and burden each garbage collection after it.
 */
export class Remembering {
  static #questions = 0;
  #results: unknown[] | undefined;

  /** Each call takes room in all objects for good, so make it only as a module loads. It forgets `undefined`. */
  static readonly memo = <Key extends object, Result>(compute: (key: Key) => Result): ((key: Key) => Result) => {
    const question = Remembering.#questions++;
    const elsewhere = memo(compute);
    return (key) => {
      if (!(#results in key)) return elsewhere(key);
      const results = (key.#results ??= new Array<unknown>(Remembering.#questions));
      return (results[question] ??= compute(key)) as Result;
    };
  };
}

/** As `memo`, for a question that is asked of most objects in a file. */
export const pieceMemo = Remembering.memo;

/**
 * Remembers one result for each owner, for as long as the owner lives and the other inputs stay the same. Keeping only
 * the latest is what lets go of old versions while their owner survives edit after edit.
 */
export class InputsMemo<Result> {
  private readonly entries = new WeakMap<object, { inputs: readonly unknown[]; result: Result }>();

  get(owner: object, inputs: readonly unknown[], compute: () => Result): Result {
    let entry = this.entries.get(owner);
    if (!entry || !areEqual(entry.inputs, inputs)) {
      this.entries.set(owner, (entry = { inputs, result: compute() }));
    }
    return entry.result;
  }
}

export function lazy<Result extends object>(compute: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= compute());
}
