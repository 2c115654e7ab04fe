/** Something that an operator should be able to read in the log. */
export interface Notice {
  /** Empty if it concerns the whole fleet. */
  bot: string;
  level: 'info' | 'warn' | 'error';
  text: string;
  /** Worth keeping the bot's last minutes for. */
  incident?: 'crash' | 'stall';
  /** What was thrown, in a crash. */
  error?: unknown;
}
