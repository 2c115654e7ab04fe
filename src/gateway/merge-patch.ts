// JSON merge patches (RFC 7386). The page uses this file too, so it imports nothing.

/** An object is merged key by key, null removes a key, and anything else replaces what was there. */
export type Patch<State> = State extends readonly unknown[]
  ? State
  : State extends object
    ? { [Key in keyof State]?: Patch<State[Key]> | null }
    : State;

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// A bot may be called Constructor.
const fieldOf = (fields: Fields, key: string): unknown =>
  Object.hasOwn(fields, key) ? fields[key] : undefined;

function difference(before: unknown, after: unknown): unknown {
  if (Object.is(before ?? null, after ?? null)) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) {
    const isSame =
      before.length === after.length && after.every((item, at) => difference(before[at], item) === undefined);
    return isSame ? undefined : after;
  }
  if (!hasFields(before) || !hasFields(after)) return after ?? null;
  let patch: Fields | undefined;
  for (const key in after) {
    const change = difference(fieldOf(before, key), after[key]);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  for (const key in before) {
    if (Object.hasOwn(after, key)) continue;
    patch ??= {};
    patch[key] = null;
  }
  return patch;
}

/** Undefined if nothing differs. A part that is the same object in both is not looked into. */
export const patchBetween = <State>(before: State, after: State): Patch<State> | undefined =>
  difference(before, after) as Patch<State> | undefined;

/** A new state, which shares with the old one every part that did not change. */
export function patched<State>(state: State | undefined, patch: Patch<State>): State {
  if (!hasFields(patch)) return patch as State;
  const next: Fields = hasFields(state) ? { ...state } : {};
  for (const [key, change] of Object.entries(patch)) {
    if (change === null || change === undefined) delete next[key];
    else next[key] = patched(fieldOf(next, key), change);
  }
  return next as State;
}
