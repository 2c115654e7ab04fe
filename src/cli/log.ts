import { type DestinationStream, type Logger, pino } from 'pino';

/** What could steer a terminal or reorder a line, and JSON leaves as it is. */
const UNSAFE = /[\x7f-\x9f\p{Cf}\p{Zl}\p{Zp}]/gu;
/** A shorter token could be part of any word. */
const LEAST_HIDDEN_LENGTH = 16;

const escaped = (character: string): string =>
  character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** JSON lines that are safe to show. Nothing logs the token, but an operator may paste it into a command. */
export function createLog(lines: DestinationStream, token: string): Logger {
  const inJson = JSON.stringify(token).slice(1, -1);
  const streamWrite = (line: string): string =>
    (token.length < LEAST_HIDDEN_LENGTH ? line : line.replaceAll(inJson, '[token]')).replace(UNSAFE, escaped);
  return pino({ base: undefined, hooks: { streamWrite } }, lines);
}
