import { unexportable } from './rows.ts';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** The rows of a list share one path, so that a field is named once: `creatures.helpYards`. */
const pathTo = (parent: object, path: string, key: string): string =>
  Array.isArray(parent) ? path : `${path}.${key}`;

function watched<T>(value: T, path: string, read: Set<string>): T {
  if (!isObject(value)) return value;
  return new Proxy(value, {
    get(target, key) {
      if (typeof key === 'symbol') return Reflect.get(target, key);
      const own = pathTo(target, path, key);
      read.add(own);
      return watched(Reflect.get(target, key), own, read);
    },
  });
}

function findUnread(parent: object, path: string, read: Set<string>, unread: Set<string>): void {
  for (const [key, value] of Object.entries(parent)) {
    if (value === undefined || (Array.isArray(value) && value.length === 0)) continue;
    const own = pathTo(parent, path, key);
    if (!read.has(own)) unread.add(own.slice(1));
    else if (isObject(value)) findUnread(value, own, read, unread);
  }
}

/**
 * Runs `use`, and throws if `content` has a table or field that it never looked at. So nothing that the
 * generator gains is left out in silence. Spreading a row looks at all of it: name its fields instead.
 */
export function usingAll<Content extends object, Result>(
  content: Content,
  use: (content: Content) => Result,
): Result {
  const [read, unread] = [new Set<string>(), new Set<string>()];
  const result = use(watched(content, '', read));
  findUnread(content, '', read, unread);
  if (unread.size > 0) unexportable(`${[...unread].join(', ')}: map it in harness/world/export/tables`);
  return result;
}
