/**
 * Remembers a result for as long as its argument lives. An edit keeps the identity of all that it does not touch,
 * so this cache needs no invalidating.
 */
export function memo<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

/** The value under a key, which is put there if there is none yet. */
export function cached<Key, Value>(values: Map<Key, Value>, key: Key, compute: () => Value): Value {
  let value = values.get(key);
  if (value === undefined) values.set(key, (value = compute()));
  return value;
}
