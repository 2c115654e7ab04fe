import { nounFor } from '../../gateway/counting.ts';

export { formatClock } from '../../runtime/duration.ts';
export { spaced as words } from '../../runtime/spaced.ts';

const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** `12,345` */
export const formatCount = (count: number): string => WHOLE.format(count);

/** `12.3K` */
export const formatCompact = (count: number): string => COMPACT.format(count);

/** `1 bot`, `2 bots` */
export const countOf = (count: number, noun: string, plural?: string): string =>
  `${formatCount(count)} ${nounFor(count, noun, plural)}`;

/** `350 ms`, `4.2 s`, `42 s`, `12 min`, `3 h 5 min`, `2 d 4 h` */
export function formatSpan(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (seconds < 1) return `${Math.max(0, Math.floor(ms))} ms`;
  if (seconds < 10) return `${Math.floor(ms / 100) / 10} s`;
  if (minutes < 1) return `${seconds} s`;
  if (hours < 1) return `${minutes} min`;
  if (hours < 24) return minutes % 60 ? `${hours} h ${minutes % 60} min` : `${hours} h`;
  return `${Math.floor(hours / 24)} d${hours % 24 ? ` ${hours % 24} h` : ''}`;
}

/** `now`, `42 s ago`; both times are the bots' own. */
export function formatAgo(atMs: number, nowMs: number): string {
  const seconds = Math.floor((nowMs - atMs) / 1000);
  return seconds < 1 ? 'now' : `${formatSpan(seconds * 1000)} ago`;
}

/** `812 B`, `3.4 MB` */
export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${['B', 'kB', 'MB', 'GB'][power]}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
