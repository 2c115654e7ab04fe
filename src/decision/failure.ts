/** Every way in which a Task or an Objective can fail, with how long its subject is then left alone. */
export const AVOID_MS = {
  /** No path leads there. */
  unreachable: 600_000,
  /** A path leads there, but the character got no further along it. */
  stuck: 120_000,
  /** The character was moved to somewhere else by another Task. */
  displaced: 1000,
  timed_out: 30_000,
  /** The server did not answer. */
  server_silent: 15_000,
  /** The server said no. */
  refused: 15_000,
  /** The target is out of view, or no longer worth it. */
  target_lost: 5000,
  /** Someone else hit the target first. */
  tapped: 60_000,
  evading: 120_000,
  /** The character would die first. */
  outmatched: 2000,
  /** The enemy strikes from among others that have yet to notice. */
  sheltered: 10_000,
  /** The target's health does not go down, or a rest brings none back. */
  no_effect: 120_000,
  /** No path leads away, and neither a jump nor the realm has helped. */
  stranded: 20_000,
  /** A call, a summoning or a taming brought none. */
  no_pet: 60_000,
  /** A tradesman or a mailbox is not where the atlas has it, or a node is no longer in view. */
  absent: 600_000,
  /** Something on the way, or at its end, would kill the character. */
  too_dangerous: 600_000,
  /** The character lacks the key, the skill or the tool that opens it. */
  locked: 600_000,
  /** There is no room for what it would take. */
  bags_full: 1000,
  no_corpse: 5000,
  no_spirit_healer: 30_000,
} as const;

export type FailureReason = keyof typeof AVOID_MS;
