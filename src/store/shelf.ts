/** Records of one kind that outlast the process. A change takes effect at once, and reaches the disk soon. */
export interface Shelf<Value> {
  get(key: string): Value | undefined;
  values(): Iterable<Value>;
  /** The shelf keeps `value` itself, so do not change it afterwards. */
  set(key: string, value: Value): void;
  delete(key: string): void;
}
