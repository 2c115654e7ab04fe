import { createHash } from 'node:crypto';

// Every number is a little-endian byte string, as on the wire. The letters are the usual SRP names.

export type RandomBytes = (length: number) => Uint8Array;

export const KEY_BYTES = 32;
export const DIGEST_BYTES = 20;
/** The emulators' size for `b`; it keeps the exponentiations short. */
const PRIVATE_KEY_BYTES = 19;
/** About one draw in 50 is unsafe, so only a broken source of randomness gets this far. */
const MAX_DRAWS = 16;

const N = 0x894b645e89e1535bbdad5b8b290650530801b18ebfbf5e8fab3c82872a3e9bb7n;
const g = 7n;
const k = 3n;

function toNumber(bytes: Uint8Array): bigint {
  return BigInt(`0x0${Buffer.from(bytes).reverse().toString('hex')}`);
}

function toBytes(value: bigint, length = KEY_BYTES): Uint8Array {
  return new Uint8Array(Buffer.from(value.toString(16).padStart(length * 2, '0'), 'hex').reverse());
}

export const MODULUS = toBytes(N);
export const GENERATOR = toBytes(g, 1);

function power(base: bigint, exponent: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = (result * result) % N;
    if (bit === '1') result = (result * base) % N;
  }
  return result;
}

/** By place and digit, `g` to the power that each hexadecimal digit of an exponent stands for. */
const generatorPowers: bigint[][] = [];

/** Half of all the powers are of `g`. From the table one takes a sixth of the multiplications. */
function powerOfG(exponent: bigint): bigint {
  let result = 1n;
  for (const [place, digit] of [...exponent.toString(16)].reverse().entries()) {
    const powers = generatorPowers[place] ?? [1n, power(g, 16n ** BigInt(place))];
    while (powers.length < 16) powers.push((powers[powers.length - 1] * powers[1]) % N);
    generatorPowers[place] = powers;
    result = (result * powers[Number.parseInt(digit, 16)]) % N;
  }
  return result;
}

export function sha1(...parts: (Uint8Array | string)[]): Uint8Array {
  const hash = createHash('sha1');
  for (const part of parts) hash.update(part);
  return new Uint8Array(hash.digest());
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return Buffer.compare(a, b) === 0;
}

/** The emulators hash big numbers, not byte strings, and so lose the zero bytes at the high end. */
export function trimmed(bytes: Uint8Array): Uint8Array {
  return bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1);
}

/** The emulators capitalise only the ASCII letters of a name or a password. */
export function capitalised(text: string): string {
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

function passwordKey(account: string, password: string, salt: Uint8Array): Uint8Array {
  return sha1(trimmed(salt), sha1(capitalised(`${account}:${password}`)));
}

export function passwordVerifier(account: string, password: string, salt: Uint8Array): Uint8Array {
  return toBytes(powerOfG(toNumber(passwordKey(account, password, salt))));
}

export function clientPublicKey(a: Uint8Array): Uint8Array {
  return toBytes(powerOfG(toNumber(a)));
}

export function scrambler(A: Uint8Array, B: Uint8Array): Uint8Array {
  return sha1(trimmed(A), trimmed(B));
}

export function clientSecret(B: Uint8Array, a: Uint8Array, x: Uint8Array, u: Uint8Array): Uint8Array {
  const base = (toNumber(B) + k * (N - powerOfG(toNumber(x)))) % N;
  return toBytes(power(base, toNumber(a) + toNumber(u) * toNumber(x)));
}

/** Interleaves the hashes of the even and the odd bytes. The emulators use all 32, zero or not. */
export function sessionKeyFrom(S: Uint8Array): Uint8Array {
  const halves = [0, 1].map((parity) => sha1(S.filter((_, index) => index % 2 === parity)));
  return Uint8Array.from({ length: 2 * DIGEST_BYTES }, (_, index) => halves[index % 2][index >> 1]);
}

const GROUP_HASH = toBytes(toNumber(sha1(MODULUS)) ^ toNumber(sha1(GENERATOR)), DIGEST_BYTES);

export function clientProofOf(
  account: string,
  salt: Uint8Array,
  A: Uint8Array,
  B: Uint8Array,
  K: Uint8Array,
): Uint8Array {
  return sha1(GROUP_HASH, sha1(capitalised(account)), ...[salt, A, B, K].map(trimmed));
}

export function serverProofOf(A: Uint8Array, M1: Uint8Array, K: Uint8Array): Uint8Array {
  return sha1(...[A, M1, K].map(trimmed));
}

/** What both sides know after a logon. The client sends the first two and checks `serverProof`. */
export interface LogonProof {
  clientKey: Uint8Array;
  clientProof: Uint8Array;
  serverProof: Uint8Array;
  sessionKey: Uint8Array;
}

/**
 * The client's answer to a challenge. Servers disagree about numbers that end in a zero byte, so it draws
 * again until none of its own does. If the server's key does, it returns `undefined`: reconnect for a
 * new challenge (about one logon in 137).
 */
export function answerChallenge(
  account: string,
  password: string,
  { serverKey: B, salt }: { serverKey: Uint8Array; salt: Uint8Array },
  random: RandomBytes,
): LogonProof | undefined {
  if (B.at(-1) === 0 || toNumber(B) % N === 0n) return undefined;
  const x = passwordKey(account, password, salt);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const a = random(KEY_BYTES);
    const A = clientPublicKey(a);
    const S = clientSecret(B, a, x, scrambler(A, B));
    const K = sessionKeyFrom(S);
    const M1 = clientProofOf(account, salt, A, B, K);
    if ([A.at(-1), S[0], K.at(-1), M1.at(-1)].includes(0)) continue;
    return { clientKey: A, clientProof: M1, serverProof: serverProofOf(A, M1, K), sessionKey: K };
  }
  throw new Error(`no usable SRP6 key in ${MAX_DRAWS} draws: the source of randomness is broken`);
}

/** What a server stores in place of a password. */
export interface Credentials {
  salt: Uint8Array;
  verifier: Uint8Array;
}

export function createCredentials(account: string, password: string, random: RandomBytes): Credentials {
  const salt = new Uint8Array(random(KEY_BYTES));
  // The emulators set the top bit, so that a salt always has 32 bytes.
  salt[KEY_BYTES - 1] |= 0x80;
  return { salt, verifier: passwordVerifier(account, password, salt) };
}

/** A server's side of one logon. Only `serverKey` and `salt` are sent. */
export interface Challenge extends Credentials {
  privateKey: Uint8Array;
  serverKey: Uint8Array;
}

export function createChallenge({ salt, verifier }: Credentials, random: RandomBytes): Challenge {
  const b = random(PRIVATE_KEY_BYTES);
  const B = toBytes((k * toNumber(verifier) + powerOfG(toNumber(b))) % N);
  return { salt, verifier, privateKey: b, serverKey: B };
}

/** The server's check of an answer: `undefined` means a wrong password. */
export function checkAnswer(
  account: string,
  { salt, verifier, privateKey: b, serverKey: B }: Challenge,
  { clientKey: A, clientProof: M1 }: { clientKey: Uint8Array; clientProof: Uint8Array },
): LogonProof | undefined {
  // A multiple of N would make the secret 0 whatever the password.
  if (toNumber(A) % N === 0n) return undefined;
  const base = (toNumber(A) * power(toNumber(verifier), toNumber(scrambler(A, B)))) % N;
  const K = sessionKeyFrom(toBytes(power(base, toNumber(b))));
  if (!sameBytes(M1, clientProofOf(account, salt, A, B, K))) return undefined;
  return { clientKey: A, clientProof: M1, serverProof: serverProofOf(A, M1, K), sessionKey: K };
}
