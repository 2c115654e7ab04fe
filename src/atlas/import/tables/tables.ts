import { escapeId } from 'mysql2';
import { InputError } from '../../../runtime/input-error.ts';
import type { DataFolder } from '../data-folder.ts';
import { type ColumnType, parseColumns, placesIn, type Row } from './columns.ts';
import { type DbcShape, readDbc } from './dbc-file.ts';
import type { WorldDatabase } from './world-database.ts';

export interface SqlView {
  /** A table, a join or a subquery. By default, the table of the view's own name. */
  from?: string;
  where?: string;
  /** The column or the SQL to read for each column that this emulator lacks or names otherwise. */
  columns?: Record<string, string>;
  /** Names the columns of a table by their order, where the server too reads it so. */
  layout?: string;
}

export interface DbcView extends DbcShape {
  file: string;
}

/** Where one emulator keeps what the readers ask for under a name; `absent` reads as no rows. */
export type View = SqlView | DbcView | 'absent';
export type Views = Record<string, View>;

// The driver's value depends on the column's type: a number, a string for a large BIGINT, a Buffer, or null.
const CONVERTERS: Record<ColumnType, (value: unknown) => unknown> = {
  number: Number,
  unsigned: Number,
  float: Number,
  text: (value) => String(value ?? ''),
  wide: (value) => BigInt.asUintN(64, BigInt((value ?? 0) as string)),
};

/** An emulator's world database and client files, seen through its views as one set of tables. */
export class Tables {
  constructor(
    private readonly database: Pick<WorldDatabase, 'name' | 'query'>,
    private readonly folder: DataFolder,
    private readonly dbcFolder: string,
    private readonly views: Views,
  ) {}

  /**
   * A whole table, sorted by its columns in the order given. NULL reads as 0 or as the empty string.
   *
   *     await tables.rows('creature_template', 'Entry Name:text DisplayId:1-4');
   */
  async rows<Columns extends string>(table: string, columns: Columns): Promise<Row<Columns>[]> {
    const view = this.views[table] ?? {};
    if (view === 'absent') return [];
    const wanted = parseColumns(columns);
    const names = wanted.flatMap(({ name, parts }) => parts ?? name);
    const converters = wanted.flatMap(({ type, parts = [''] }) => parts.map(() => CONVERTERS[type]));
    const found =
      'file' in view
        ? await this.folder.read(this.dbcFolder, view.file, (bytes) => readDbc(bytes, view, names))
        : await this.#select(table, view, names);

    for (const values of found) for (let i = 0; i < values.length; i++) values[i] = converters[i](values[i]);
    return (found as number[][]).sort(byEveryValue).map((values) => {
      const row: Record<string, unknown> = {};
      let at = 0;
      for (const { name, parts } of wanted) {
        row[name] = parts ? values.slice(at, at + parts.length) : values[at];
        at += parts?.length ?? 1;
      }
      return row as Row<Columns>;
    });
  }

  async #select(table: string, view: SqlView, names: string[]): Promise<unknown[][]> {
    const { from = table, where = 'TRUE', layout } = view;
    const label = /^\w+$/.test(from) ? from : table;
    const columns = { ...(layout && (await this.#columnsByPlace(from, layout))), ...view.columns };
    const selected = names.map((name) => {
      const sql = columns[name] ?? name;
      return /^[a-z]\w*$/i.test(sql) ? escapeId(sql) : sql;
    });
    return this.database.query(`SELECT ${selected} FROM ${from} WHERE ${where}`, label);
  }

  async #columnsByPlace(table: string, layout: string): Promise<Record<string, string>> {
    const names = await this.database.query(`SHOW COLUMNS FROM ${table}`, table);
    const places = [...placesIn(layout, () => 1)];
    if (places.some(([, { at }]) => at >= names.length)) {
      throw new InputError(`cannot read ${table} in ${this.database.name}: it has too few columns`);
    }
    return Object.fromEntries(places.map(([name, { at }]) => [name, escapeId(String(names[at][0]))]));
  }
}

function byEveryValue(a: number[], b: number[]): number {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return a[i] < b[i] ? -1 : 1;
  return 0;
}
