import { createHash } from 'node:crypto';

/** A repeatable stand-in for `randomBytes`. */
export function seededBytes(seed) {
  let draws = 0;
  return (length) =>
    new Uint8Array(createHash('shake256', { outputLength: length }).update(`${seed}/${draws++}`).digest());
}
