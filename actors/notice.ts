/** Something that an operator should be able to read in the log. */
export interface Notice {
  /** Empty if it concerns the whole fleet. */
  bot: string;
  level: 'info' | 'warn' | 'error';
  text: string;
  /** What the flight recorder heeds. A lull may become a stall. */
  incident?: 'crash' | 'stall' | 'lull';
  /** What was thrown, in a crash. */
  error?: unknown;
}
