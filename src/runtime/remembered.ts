/** Works a thing out once for each object, such as an atlas or one of its rows, and shares it between bots. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    const known = values.get(key);
    if (known !== undefined || values.has(key)) return known as Value;
    const value = work(key);
    values.set(key, value);
    return value;
  };
}
