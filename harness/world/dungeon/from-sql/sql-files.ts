import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import initSqlJs, { type Database, type SqlValue } from 'sql.js';
import { InputError, messageOf } from '../../../../src/runtime/input-error.ts';

// SQLite parses and runs the statements. Only what MySQL spells differently is put into its words here.

const MOST_MEGABYTES = 64;
/** A quoted text or name, a comment, a variable, or a statement's end; or else a quote or comment that is never closed. */
const TOKEN =
  /'(?:[^'\\]+(?![^'\\])|\\.|'')*'|"(?:[^"\\]+(?![^"\\])|\\.|"")*"|`[^`]*`|(?:^--|--(?=\s)|#)[^\n]*|-(?=-)|\/\*.*?\*\/|@\w+|[;'"`]|\/\*/gms;
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', 0: '' };
const ASSIGNMENT = /^SET\s+(@\w+)\s*:?=(.*)/is;
const CHANGE =
  /^(?:(INSERT|REPLACE)(\s+IGNORE)?\s+INTO|UPDATE|DELETE\s+FROM)\s+`?(\w+)`?\s*(?:\(([^)]*)\))?/i;
const VARIABLE = /'(?:[^']+(?![^'])|'')*'|(@\w+)/g;

/** The tables to keep, each with the columns that it has before any row names more: `'guid spawnMask=1'`. */
export type Schema = Record<string, string>;

interface Statement {
  sql: string;
  /** Where it begins in its file. */
  at: number;
}

function inSqlite(token: string): string {
  const [mark] = token;
  if (mark === '`' || mark === '@') return token;
  // Two minus signs, which SQLite would take for a comment.
  if (token === '-') return '- ';
  if (mark !== "'" && mark !== '"') return ' ';
  const text = token
    .slice(1, -1)
    .replace(/\\(.)|''|""/gs, (pair, escaped?: string) =>
      escaped ? (ESCAPED[escaped] ?? escaped) : pair[0] === mark ? mark : pair,
    );
  return `'${text.replaceAll("'", "''")}'`;
}

/** `refuse` is told of a quote or comment that is never closed. */
function* statementsIn(text: string, refuse: (at: number, why: string) => never): Iterable<Statement> {
  let [sql, at, done] = ['', -1, 0];
  for (const { 0: token, index } of `${text}\n;`.matchAll(TOKEN)) {
    const plain = text.slice(done, index);
    if (at < 0 && plain.trim()) at = index - plain.trimStart().length;
    done = index + token.length;
    if (/^(['"`]|\/\*)$/.test(token)) refuse(index, `${token} is never closed`);
    sql += token === ';' ? plain : plain + inSqlite(token);
    if (token !== ';') continue;
    if (at >= 0) yield { sql: sql.trim(), at };
    [sql, at] = ['', -1];
  }
}

function unreadable(path: string, error: unknown): never {
  const cause = (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'it is missing' : messageOf(error);
  throw new InputError(`cannot read ${path}: ${cause}`);
}

/** A folder stands for the `.sql` files in it. */
async function filesAt(path: string): Promise<string[]> {
  const found = await stat(path).catch((error) => unreadable(path, error));
  if (found.isFile() && found.size <= MOST_MEGABYTES * 2 ** 20) return [path];
  if (!found.isDirectory()) unreadable(path, `it is not a file of up to ${MOST_MEGABYTES} MB`);
  const names = await readdir(path).catch((error) => unreadable(path, error));
  const files = names.filter((name) => name.endsWith('.sql')).sort();
  if (files.length === 0) unreadable(path, 'it has no .sql file');
  return (await Promise.all(files.map((name) => filesAt(join(path, name))))).flat();
}

/** The rows that some MySQL files insert, in a database in memory that the importer can read. */
export class SqlFiles {
  /** The tables that have been given rows, and those whose rows were passed over. */
  readonly filled = new Set<string>();
  readonly skipped = new Set<string>();
  readonly #columns = new Map<string, Set<string>>();
  readonly #variables = new Map<string, SqlValue>();

  private constructor(
    readonly name: string,
    private readonly database: Database,
    private readonly schema: Schema,
  ) {
    database.create_function('GREATEST', (a: number, b: number) => Math.max(a, b));
    for (const [table, columns] of Object.entries(schema))
      if (columns) this.#widen(table, columns.split(/\s+/));
  }

  static async read(paths: string[], schema: Schema): Promise<SqlFiles> {
    const { Database } = await initSqlJs();
    const files = new SqlFiles(paths.join(', '), new Database(), schema);
    for (const path of paths) {
      for (const file of await filesAt(path))
        files.#load(file, await readFile(file, 'utf8').catch((error) => unreadable(file, error)));
    }
    return files;
  }

  /** A table that no file fills has no rows. */
  async query(sql: string, subject: string): Promise<unknown[][]> {
    try {
      return this.database.exec(sql)[0]?.values ?? [];
    } catch (error) {
      if (messageOf(error).startsWith('no such table')) return [];
      throw new InputError(`cannot read ${subject} in ${this.name}: ${messageOf(error)}`);
    }
  }

  close(): void {
    this.database.close();
  }

  #load(path: string, text: string): void {
    const refuse = (at: number, why: string): never => {
      throw new InputError(`${path}:${text.slice(0, at).split('\n').length}: ${why}`);
    };
    for (const { sql, at } of statementsIn(text, refuse)) {
      try {
        this.#run(sql);
      } catch (error) {
        refuse(at, messageOf(error));
      }
    }
  }

  /** Statements that change no rows, such as a dump's locks and definitions, are passed over. */
  #run(sql: string): void {
    const [, variable, value] = ASSIGNMENT.exec(sql) ?? [];
    if (variable && !value.includes('@@')) {
      const [[result]] = this.database.exec(`SELECT ${this.#filledIn(value)}`)[0].values;
      this.#variables.set(variable.toLowerCase(), result);
    }
    const [head, verb, ignores, name, columns] = CHANGE.exec(sql) ?? [];
    const table = name?.toLowerCase();
    if (!head) return;
    if (!Object.hasOwn(this.schema, table)) {
      if (verb) this.skipped.add(table);
      return;
    }
    if (verb) {
      if (!columns) throw new Error(`the rows of ${table} do not name their columns`);
      this.#widen(table, columns.match(/\w+/g) ?? []);
      this.filled.add(table);
    }
    if (this.filled.has(table)) this.database.run(this.#filledIn(ignores ? sql.replace(ignores, '') : sql));
  }

  #filledIn(sql: string): string {
    return sql.replace(VARIABLE, (text, variable?: string) => {
      const value = variable && this.#variables.get(variable.toLowerCase());
      if (variable && typeof value !== 'number') throw new Error(`${variable} has not been set to a number`);
      return variable ? `(${value})` : text;
    });
  }

  #widen(table: string, columns: string[]): void {
    const known = this.#columns.get(table) ?? new Set();
    this.#columns.set(table, known);
    for (const [name, usual = '0'] of columns.map((column) => column.toLowerCase().split('='))) {
      if (known.has(name)) continue;
      const column = `\`${name}\` NUMERIC DEFAULT ${usual}`;
      this.database.run(
        known.size > 0 ? `ALTER TABLE ${table} ADD ${column}` : `CREATE TABLE ${table} (${column})`,
      );
      known.add(name);
    }
  }
}
