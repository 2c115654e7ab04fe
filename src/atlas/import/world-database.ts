import { type Connection, createConnection } from 'mysql2/promise';
import { InputError, messageOf } from '../../runtime/input-error.ts';

const CONNECT_TIMEOUT_MS = 10_000;
const QUERY_TIMEOUT_MS = 300_000;
const DEFAULT_PORT = 3306;
const URL_FORM = 'mysql://user:password@host:3306/database';

type Words<Text, Found = never> = Text extends `${infer Word} ${infer Rest}`
  ? Words<Rest, Found | (Word extends `${infer Last}\n` ? Last : Word)>
  : Exclude<Found | Text, ''>;

type NameOf<Column> = Column extends `${infer Name}:${string}` ? Name : Column;

/** The row that `WorldDatabase.rows` gives for a list of columns. */
export type Row<Columns extends string> = {
  [Column in Words<Columns> & string as NameOf<Column>]: Column extends `${string}:text`
    ? string
    : Column extends `${string}:${string}`
      ? number[]
      : number;
};

/** A read-only session on an emulator's world database, in MariaDB or MySQL. */
export class WorldDatabase {
  private constructor(
    private readonly connection: Connection,
    /** For messages: it holds no password. */
    readonly name: string,
  ) {}

  static async open(databaseUrl: string): Promise<WorldDatabase> {
    const address = parseUrl(databaseUrl);
    const name = `the database ${address.database} at ${address.host}:${address.port}`;
    const connection = await createConnection({
      ...address,
      connectTimeout: CONNECT_TIMEOUT_MS,
      decimalNumbers: true,
      rowsAsArray: true,
    }).catch((error) => {
      throw new InputError(`cannot open ${name}: ${messageOf(error) || error.code}`);
    });
    // A connection lost between queries fails the next one; unheard, the event would end the process.
    connection.on('error', () => {});
    const database = new WorldDatabase(connection, name);
    await database.#query('START TRANSACTION READ ONLY').catch((error) => {
      connection.destroy();
      throw error;
    });
    return database;
  }

  async tables(): Promise<string[]> {
    return (await this.#query('SHOW TABLES')).map(([name]) => String(name));
  }

  /**
   * A whole table, in the order of its first two columns. A column is a number, `name:text` is a string, and
   * `spell:1-3` is the list of `spell1` to `spell3`. NULL reads as 0 or as the empty string.
   *
   *     await database.rows('creature_template', 'Entry Name:text DisplayId:1-4');
   */
  async rows<Columns extends string>(table: string, columns: Columns): Promise<Row<Columns>[]> {
    const selected: string[] = [];
    const select = (name: string): number => selected.push(`\`${name}\``) - 1;
    const readers = columns.split(/\s+/).map((column): [string, (values: unknown[]) => unknown] => {
      const [name, form] = column.split(':');
      if (form === undefined || form === 'text') {
        const at = select(name);
        return [name, form ? (values) => String(values[at] ?? '') : (values) => Number(values[at])];
      }
      const [first, last] = form.split('-').map(Number);
      const places = Array.from({ length: last - first + 1 }, (_, i) => select(name + (first + i)));
      return [name, (values) => places.map((at) => Number(values[at]))];
    });
    const rows = await this.#query(`SELECT ${selected} FROM \`${table}\` ORDER BY ${selected.slice(0, 2)}`);
    return rows.map(
      (values) => Object.fromEntries(readers.map(([name, read]) => [name, read(values)])) as Row<Columns>,
    );
  }

  async close(): Promise<void> {
    await this.connection.end().catch(() => this.connection.destroy());
  }

  async #query(sql: string): Promise<unknown[][]> {
    try {
      const [rows] = await this.connection.query({ sql, timeout: QUERY_TIMEOUT_MS });
      return rows as unknown[][];
    } catch (error) {
      this.connection.destroy();
      const table = /FROM `(\w+)`/.exec(sql)?.[1];
      throw new InputError(`cannot read ${table ? `${table} in ` : ''}${this.name}: ${messageOf(error)}`);
    }
  }
}

type Address = Record<'host' | 'user' | 'password' | 'database', string> & { port: number };

/** No message repeats the URL, since a malformed one may have its password anywhere. */
function parseUrl(text: string): Address {
  try {
    const url = new URL(text);
    const known = url.protocol === 'mysql:' || url.protocol === 'mariadb:';
    if (known && url.hostname && /^\/[^/@]+$/.test(url.pathname) && !url.search && !url.hash) {
      return {
        host: url.hostname.replace(/^\[|\]$/g, ''),
        port: Number(url.port || DEFAULT_PORT),
        user: decodeURIComponent(url.username),
        password: decodeURIComponent(url.password),
        database: decodeURIComponent(url.pathname.slice(1)),
      };
    }
  } catch {
    // Told below, without the parser's message.
  }
  throw new InputError(
    `the database URL must be ${URL_FORM}, with any / ? # % in the password percent-encoded`,
  );
}
