/** Why a call gave no reply. The message is one short line, with no key in it. */
export class CallFailure extends Error {
  override readonly name = 'CallFailure';
  /** Absent if the endpoint did not answer. */
  readonly status: number | undefined;
  readonly retryAfterMs: number | undefined;

  constructor(message: string, status?: number, retryAfterMs?: number) {
    super(message);
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}
