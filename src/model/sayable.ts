import { claimsToBeHuman, mentionsMachines } from '../decision/talk/bot-question.ts';

const UNSAYABLE = [
  // Unseen or broken characters, the client's escapes, what looks like a link, markup, and a chain of commands.
  /[\p{C}\p{Zl}\p{Zp}\ufffd|[\]<>{}\\]/u,
  // What a server or a client would take for a command, were a player to copy it.
  /(?:^|[^\p{L}\p{N}.!/])[.!/]+\p{L}|^[.!/]/u,
  // A web address, however its dot is written.
  /:\/\/|\bwww\b|[\p{L}\p{N}][.·•]\p{L}{2}|[a-z\d]。[a-z]{2}|\d\.\d+\.\d+\.\d/iu,
  /(?:\bdot\b|\(\.\)| \.)\W*(?:com|net|org|gg|io|ru|cn|xyz)\b/i,
];

/** Whether a model's own words may be said. */
export function isSayable(text: string): boolean {
  // Full-width letters and dots read as the plain ones. An ellipsis is no dot.
  const plain = text.normalize('NFKC').replace(/(?<=.)\.{3}/g, ', ');
  return (
    !UNSAYABLE.some((pattern) => pattern.test(plain)) && !mentionsMachines(text) && !claimsToBeHuman(text)
  );
}
