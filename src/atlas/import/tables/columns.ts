type Words<Text, Found = never> = Text extends `${infer Word} ${infer Rest}`
  ? Words<Rest, Found | (Word extends `${infer Last}\n` ? Last : Word)>
  : Exclude<Found | Text, ''>;

type NameOf<Column> = Column extends `${infer Name}:${string}` ? Name : Column;

/** The row that `Tables.rows` gives for a list of columns. */
export type Row<Columns extends string> = {
  [Column in Words<Columns> & string as NameOf<Column>]: Column extends `${string}:text`
    ? string
    : Column extends `${string}:wide`
      ? bigint
      : Column extends `${string}:${string}`
        ? number[]
        : number;
};

export type ColumnType = 'number' | 'unsigned' | 'float' | 'text' | 'wide';

export interface Column {
  name: string;
  type: ColumnType;
  /** For a list, the numbered columns that it is made of. */
  parts?: string[];
}

/**
 * Columns are separated by white space. A bare name is a number, `name:text` a string, `name:wide` 64 bits, and
 * `spell:1-3` the list of `spell1` to `spell3`. A file's layout also says which are `float` or `unsigned`.
 */
export function parseColumns(columns: string): Column[] {
  return columns.split(/\s+/).map((word) => {
    const [, name, first, last, type = 'number'] = /^([^:]+)(?::(\d+)-(\d+))?(?::(\w+))?$/.exec(word) ?? [];
    const length = Number(last) - Number(first) + 1;
    const parts = first ? Array.from({ length }, (_, i) => name + (Number(first) + i)) : undefined;
    return { name, type: type as ColumnType, parts };
  });
}

/** Where each column of a layout begins, given how wide each type is. The word `-4` passes over four places. */
export function placesIn(
  layout: string,
  widthOf: (type: ColumnType) => number,
): Map<string, { at: number; type: ColumnType }> {
  const places = new Map<string, { at: number; type: ColumnType }>();
  let at = 0;
  for (const { name, type, parts = [name] } of parseColumns(layout)) {
    if (name.startsWith('-')) at -= Number(name);
    else {
      for (const part of parts) {
        places.set(part, { at, type });
        at += widthOf(type);
      }
    }
  }
  return places;
}
