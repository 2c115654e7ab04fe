import { DecodeError } from './decode-error.ts';
import type { Reader } from './reader.ts';
import type { Writer } from './writer.ts';

/** Reads and writes one kind of value. */
export interface Codec<T> {
  read(reader: Reader): T;
  write(writer: Writer, value: T): void;
}

/** A codec whose layout depends on a number read before it, such as a count or a set of flags. */
export interface DependentCodec<T> {
  read(reader: Reader, given: number): T;
  write(writer: Writer, value: T, given: number): void;
}

export type ValueOf<C> = C extends DependentCodec<infer T> ? T : never;

type Given<T> = { rule: 'given'; codec: DependentCodec<T>; on: string };
type When<T> = { rule: 'when'; codec: Codec<T>; on: string; test: (value: number) => boolean };
type Optional<T> = { rule: 'optional'; codec: Codec<T> };
type Filler = { rule: 'filler'; codec: Codec<number>; value: number };
type Field = Codec<unknown> | Given<unknown> | When<unknown> | Optional<unknown> | Filler;

/** A layout: its fields in wire order. */
export type Fields = Record<string, Field>;

type MayBeAbsent = { rule: 'when' | 'optional' };
type FieldValue<F> = ValueOf<F extends { codec: infer C } ? C : F>;
type Flatten<T> = { [K in keyof T]: T[K] } & {};

/** The object that a layout reads and writes. */
export type Shape<F> = Flatten<
  { [K in keyof F as F[K] extends MayBeAbsent | Filler ? never : K]: FieldValue<F[K]> } & {
    [K in keyof F as F[K] extends MayBeAbsent ? K : never]?: FieldValue<F[K]>;
  }
>;

/** A field whose codec is handed the earlier field `on`. */
export function given<T>(on: string, codec: DependentCodec<T>): Given<T> {
  return { rule: 'given', codec, on };
}

/** One of several layouts of a value, picked by an earlier field: use it with `given`. */
export function chosen<T>(choose: (given: number) => Codec<T>): DependentCodec<T> {
  return {
    read: (reader, given) => choose(given).read(reader),
    write: (writer, value, given) => choose(given).write(writer, value),
  };
}

/** A field that is present if the earlier field `on` passes the test. */
export function when<T>(on: string, test: (value: number) => boolean, codec: Codec<T>): When<T> {
  return { rule: 'when', codec, on, test };
}

/** A field that is present if `on` has any bit of the mask. */
export function ifFlag<T>(on: string, mask: number, codec: Codec<T>): When<T> {
  return when(on, (flags) => (flags & mask) !== 0, codec);
}

export function ifOneOf<T>(on: string, values: readonly number[], codec: Codec<T>): When<T> {
  return when(on, (value) => values.includes(value), codec);
}

export function unless<T>(on: string, excluded: number, codec: Codec<T>): When<T> {
  return when(on, (value) => value !== excluded, codec);
}

/** A field that is present if any bytes remain. */
export function optional<T>(codec: Codec<T>): Optional<T> {
  return { rule: 'optional', codec };
}

/** A field that carries no information: skipped when read, written as `value`, absent from the type. */
export function filler(codec: Codec<number>, value = 0): Filler {
  return { rule: 'filler', codec, value };
}

function missing(name: string, on: string): never {
  throw new TypeError(`the value of "${on}" calls for "${name}", which is missing`);
}

/** The statements that read a field into the local `_name` and write it from `value.name`. */
function statements(name: string, field: Field): [read: string, write: string] {
  const read = (given = ''): string => `${name}Codec.read(reader${given})`;
  const write = (value: string): string => `${name}Codec.write(writer, ${value});`;
  const own = `value.${name}`;
  if (!('rule' in field)) return [read(), write(own)];
  switch (field.rule) {
    case 'given':
      return [read(`, _${field.on}`), write(`${own}, value.${field.on}`)];
    case 'when':
      return [
        `${name}Test(_${field.on}) ? ${read()} : undefined`,
        `if (${name}Test(value.${field.on})) ${write(`${own} ?? missing('${name}', '${field.on}')`)}`,
      ];
    case 'optional':
      return [`reader.remaining > 0 ? ${read()} : undefined`, `if (${own} !== undefined) ${write(own)}`];
    case 'filler':
      return [read(), write(String(field.value))];
  }
}

/**
 * Compiles a layout to straight-line code, so that each has call sites and an object shape of its own
 * for V8 to specialise. Only the declared field names reach the source, never anything from the wire.
 */
function compile<T>(fields: Fields, leadingProperties: string[]): Codec<T> {
  const scope: Record<string, unknown> = { missing };
  const properties = [...leadingProperties];
  let reads = '';
  let writes = '';
  for (const [name, field] of Object.entries(fields)) {
    if ('on' in field && !(`${field.on}Codec` in scope)) {
      throw new TypeError(`"${name}" depends on "${field.on}", which is not an earlier field`);
    }
    scope[`${name}Codec`] = 'rule' in field ? field.codec : field;
    if ('test' in field) scope[`${name}Test`] = field.test;
    if (!('rule' in field && field.rule === 'filler')) properties.push(`${name}: _${name}`);
    const [read, write] = statements(name, field);
    reads += `const _${name} = ${read};\n`;
    writes += `${write}\n`;
  }
  const source = `'use strict'; return {
    read(reader) { ${reads} return { ${properties.join(', ')} }; },
    write(writer, value) { ${writes} },
  };`;
  return new Function(...Object.keys(scope), source)(...Object.values(scope));
}

/**
 * A layout's reader, writer and type.
 *
 * @example
 * const reply = struct({ result: u8, position: ifOneOf('result', [QUEUED], u32) });
 * type Reply = ValueOf<typeof reply>; // { result: number; position?: number }
 */
export function struct<F extends Fields>(fields: F): Codec<Shape<F>> {
  return compile(fields, []);
}

type Cases = Record<string, readonly [tag: number, fields: Fields]>;
type UnionOf<C extends Cases> = { [K in keyof C]: Flatten<{ kind: K } & Shape<C[K][1]>> }[keyof C];

/**
 * A tag and the layout that it selects, as a union discriminated by `kind`.
 *
 * @example
 * union(u8, { gone: [0, {}], found: [1, { map: u32 }] });
 */
export function union<C extends Cases>(tag: Codec<number>, cases: C): Codec<UnionOf<C>> {
  const byTag: (Codec<UnionOf<C>> | undefined)[] = [];
  const byKind = {} as Record<keyof C, Codec<UnionOf<C>>>;
  for (const [kind, [value, fields]] of Object.entries(cases)) {
    byTag[value] = byKind[kind as keyof C] = compile(fields, [`kind: '${kind}'`]);
  }
  return {
    read(reader) {
      const value = tag.read(reader);
      const codec = byTag[value];
      if (!codec) throw new DecodeError(`${value} is none of: ${Object.keys(cases).join(', ')}`);
      return codec.read(reader);
    },
    write(writer, value) {
      const { kind } = value as { kind: keyof C };
      tag.write(writer, cases[kind][0]);
      byKind[kind].write(writer, value);
    },
  };
}
