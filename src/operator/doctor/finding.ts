export type Check =
  | 'config'
  | 'atlas'
  | 'places'
  | 'links'
  | 'scripts'
  | 'tactics'
  | 'profiles'
  | 'model'
  | 'console'
  | 'slots'
  | 'accounts'
  | 'dungeons'
  | 'parties'
  | 'instances'
  | 'logon'
  | 'world'
  | 'warden'
  | 'anticheat'
  | 'match';

/** One thing that `doctor` has learnt. A `note` is what it cannot see from outside. Only a `fail` stops bots. */
export interface Finding {
  check: Check;
  status: 'ok' | 'note' | 'warn' | 'fail';
  text: string;
  /** What to change. */
  remedy?: string;
}

const finding =
  (status: Finding['status']) =>
  (check: Check, text: string, remedy?: string): Finding => ({ check, status, text, remedy });

export const ok = finding('ok');
export const note = finding('note');
export const warn = finding('warn');
export const fail = finding('fail');

/** `A, B, C and 7 more`. */
export const someOf = (names: string[]): string =>
  names.length <= 4 ? names.join(', ') : `${names.slice(0, 3).join(', ')} and ${names.length - 3} more`;
