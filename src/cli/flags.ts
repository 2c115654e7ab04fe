import { InvalidArgumentError } from 'commander';
import { ClassId, type ClassName } from '../atlas/classes.ts';
import { MAX_LEVEL } from '../atlas/levels.ts';
import { secondsIn } from '../runtime/duration.ts';
import { SPEEDS } from '../runtime/frame-loop.ts';
import { type Address, parseAddress } from '../runtime/link.ts';

/** Reads one value as a person types it, on the command line or in botsys.yaml. */
export type Parser<T> = (text: string) => T;

export const MAX_BOTS = 100_000;

export const LOOPBACK = '127.0.0.1';
export const LOGON_PORT = 3724;
export const SOAP_PORT = 7878;
export const REMOTE_ACCESS_PORT = 3443;

function expected(what: string): never {
  throw new InvalidArgumentError(`Expected ${what}.`);
}

export const wholeNumber =
  (min: number, max: number): Parser<number> =>
  (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    return value >= min && value <= max ? value : expected(`a whole number from ${min} to ${max}`);
  };

/** NaN for anything but a plain decimal. */
export const numberIn = (text: string): number =>
  /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : Number.NaN;

/** `Night Elf` and `night_elf` are `night-elf`. */
export const kebabCase: Parser<string> = (text) => text.trim().toLowerCase().replace(/[ _]+/g, '-');

const bare = (text: string): string => kebabCase(text).replaceAll('-', '');

export const oneOf =
  <Choice extends string>(choices: readonly Choice[]): Parser<Choice> =>
  (text) =>
    choices.find((choice) => bare(choice) === bare(text)) ?? expected(`one of ${choices.join(', ')}`);

export const botCount = wholeNumber(1, MAX_BOTS);
export const slotCount = wholeNumber(0, MAX_BOTS);
export const loginRate = wholeNumber(1, 1000);
export const level = wholeNumber(1, MAX_LEVEL);
export const port = wholeNumber(0, 0xffff);
export const seed = wholeNumber(0, 0xffff_ffff);
export const className = oneOf(Object.keys(ClassId) as ClassName[]);
export const team = oneOf(['alliance', 'horde'] as const);

export const yesOrNo: Parser<boolean> = (text) => {
  if (/^(true|yes|on|1)$/i.test(text.trim())) return true;
  return /^(false|no|off|0)$/i.test(text.trim()) ? false : expected('true or false');
};

/** `90s`, `20m`, `8h`, `1.5h` or `1h30m`. */
export const durationSeconds: Parser<number> = (text) =>
  secondsIn(text) || expected('a duration such as 90s, 20m or 8h');

/** As the server stores a character's name. */
export const withOneCapital: Parser<string> = (name) =>
  name.charAt(0).toUpperCase() + name.slice(1).toLowerCase();

/** `20` or `10-19`. */
export const levelBand: Parser<{ from: number; to: number }> = (text) => {
  const [, first, last = first] = /^(\d+)(?: ?(?:[-–]|to) ?(\d+))?$/.exec(text.trim()) ?? [];
  const [from, to] = [Number(first), Number(last)];
  return from >= 1 && from <= to && to <= MAX_LEVEL
    ? { from, to }
    : expected(`a level from 1 to ${MAX_LEVEL}, or a band such as 10-19`);
};

const amountIn = (text: string): number => Number(/^(\d{1,9}|\d{0,9}\.\d+) ?%?$/.exec(text.trim())?.[1]);

export const weight: Parser<number> = (text) =>
  amountIn(text) >= 0 ? amountIn(text) : expected('a weight of 0 or more');

/** As a share. The sign is needed, since `1` could be all or a hundredth. */
export const percentage: Parser<number> = (text) =>
  text.includes('%') && amountIn(text) <= 100
    ? amountIn(text) / 100
    : expected('a percentage from 0% to 100%');

export const minuteOfDay: Parser<number> = (text) => {
  const [, hours, minutes] =
    /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(text.trim()) ?? expected('a time from 00:00 to 23:59');
  return Number(hours) * 60 + Number(minutes);
};

export const speed: Parser<number> = (text) => {
  const value = numberIn(text);
  const { least, most } = SPEEDS;
  return value >= least && value <= most ? value : expected(`a number from ${least} to ${most}`);
};

export const addressWithPort =
  (usualPort: number): Parser<Address> =>
  (text) =>
    parseAddress(text, usualPort) ?? expected(`HOST:PORT, such as ${LOOPBACK}:${usualPort}`);

export const realmAddress = addressWithPort(LOGON_PORT);

export const host: Parser<string> = (text) =>
  /^(?:[\w.-]+|[\da-f.]*:[\da-f.]*:[\da-f:.]*)$/i.test(text.trim())
    ? text.trim()
    : expected('a host name or an IP address, with no port');

export const path: Parser<string> = (text) => (text.trim() === '' ? expected('a path') : text);

/** For a flag that may be repeated. */
export const paths = (text: string, earlier: string[] = []): string[] => [...earlier, path(text)];
