import { type DestinationStream, type Logger, pino } from 'pino';
import { safeJson } from '../safe-json.ts';

/** A shorter token could be part of any word. */
const LEAST_HIDDEN_LENGTH = 16;

/** JSON lines that are safe to show. Nothing logs the token, but an operator may paste it into a command. */
export function createLog(lines: DestinationStream, token: string): Logger {
  const inJson = JSON.stringify(token).slice(1, -1);
  const streamWrite = (line: string): string =>
    safeJson(token.length < LEAST_HIDDEN_LENGTH ? line : line.replaceAll(inJson, '[token]'));
  return pino({ base: undefined, hooks: { streamWrite } }, lines);
}
