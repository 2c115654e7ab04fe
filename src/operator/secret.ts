import { InputError } from '../runtime/input-error.ts';

/** A password as the config gives it: itself, or the environment variable that holds it. */
export type Secret = string | { env: string };

export function reveal(secret: Secret, whose: string, kind = 'password'): string {
  if (typeof secret === 'string') return secret;
  const value = process.env[secret.env];
  if (value && !/\p{Cc}/u.test(value)) return value;
  const fault = value ? 'holds a line break or another control character' : 'is not set';
  throw new InputError(`the variable ${secret.env}, for the ${kind} of ${whose}, ${fault}`);
}
