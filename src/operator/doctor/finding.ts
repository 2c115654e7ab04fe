export type Check =
  'config' | 'atlas' | 'console' | 'slots' | 'accounts' | 'logon' | 'world' | 'warden' | 'match';

/** One thing that `doctor` has learnt. Bots can play despite a `warn`. */
export interface Finding {
  check: Check;
  status: 'ok' | 'warn' | 'fail';
  text: string;
  /** What to change. */
  remedy?: string;
}

const finding =
  (status: Finding['status']) =>
  (check: Check, text: string, remedy?: string): Finding => ({ check, status, text, remedy });

export const ok = finding('ok');
export const warn = finding('warn');
export const fail = finding('fail');

/** `A, B, C and 7 more`. */
export const someOf = (names: string[]): string =>
  names.length <= 4 ? names.join(', ') : `${names.slice(0, 3).join(', ')} and ${names.length - 3} more`;
