import { setTimeout as sleep } from 'node:timers/promises';
import { type Connection, createConnection, type QueryError } from 'mysql2/promise';
import { InputError, messageOf } from '../../../runtime/input-error.ts';

const CONNECT_TIMEOUT_MS = 10_000;
const QUERY_TIMEOUT_MS = 300_000;
const TRIES = 3;
const RETRY_WAIT_MS = 500;
const DEFAULT_PORT = 3306;
const URL_FORM = 'mysql://user:password@host:3306/database';

/** What a server says as it hangs up: shutting down, killed (MariaDB), idle for too long (MySQL). */
const FAREWELLS = [1053, 1927, 4031];
const DROPS = ['PROTOCOL_CONNECTION_LOST', 'ECONNRESET', 'EPIPE'];
const THIS_MACHINE = /^(?:localhost|127(?:\.\d+){3}|::1)$/i;

/** Where the driver's own words name options that the user does not have. */
const CAUSES: Partial<Record<string, string>> = {
  PUBLIC_KEY_RETRIEVAL_NOT_ALLOWED:
    "MySQL's login would expose the password on the network; import on its machine or through an SSH tunnel",
};

/** A read-only session on an emulator's world database, in MariaDB or MySQL. It connects when first asked. */
export class WorldDatabase {
  /** For messages: it holds no password. */
  readonly name: string;
  readonly #address: Address;
  #connection: Connection | undefined;
  #wasReached = false;

  constructor(databaseUrl: string) {
    this.#address = parseUrl(databaseUrl);
    const { database, host, port } = this.#address;
    this.name = `the database ${database} at ${host}:${port}`;
  }

  /** `subject` is what a failure says could not be read. A dropped connection is opened again. */
  async query(sql: string, subject: string): Promise<unknown[][]> {
    for (let tries = 1; ; tries++) {
      try {
        this.#connection ??= await this.#connect();
        const [rows] = await this.#connection.query({ sql, timeout: QUERY_TIMEOUT_MS });
        return rows as unknown[][];
      } catch (thrown) {
        const error = thrown as QueryError;
        const cause = CAUSES[error.code] ?? (messageOf(error) || error.code);
        const failure = this.#connection ? `cannot read ${subject} in` : 'cannot open';
        this.#connection?.destroy();
        this.#connection = undefined;
        if (!this.#isDrop(error)) throw new InputError(`${failure} ${this.name}: ${cause}`);
        if (tries === TRIES) {
          throw new InputError(
            `lost the connection to ${this.name}, and gave up after ${TRIES} tries: ${cause}`,
          );
        }
        await sleep(tries * RETRY_WAIT_MS);
      }
    }
  }

  async close(): Promise<void> {
    await this.#connection?.end().catch(() => this.#connection?.destroy());
  }

  async #connect(): Promise<Connection> {
    const connection = await createConnection({
      ...this.#address,
      connectTimeout: CONNECT_TIMEOUT_MS,
      decimalNumbers: true,
      supportBigNumbers: true,
      rowsAsArray: true,
      // MySQL's default login encrypts the password with a key that it sends, which a network could replace.
      allowPublicKeyRetrieval: THIS_MACHINE.test(this.#address.host),
    });
    this.#wasReached = true;
    // A connection lost between queries fails the next one; unheard, the event would end the process.
    connection.on('error', () => {});
    await connection.query('START TRANSACTION READ ONLY').catch((error) => {
      connection.destroy();
      throw error;
    });
    return connection;
  }

  /** A refusal by the server, such as of a password, is never a drop, and nor is an address that never answered. */
  #isDrop({ code, errno = 0, fatal }: QueryError): boolean {
    if (errno > 0) return FAREWELLS.includes(errno);
    return DROPS.includes(code) || (fatal && this.#wasReached);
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
