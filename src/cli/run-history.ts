import type { Audit } from '../../actors/drain.ts';
import type { Shelf } from '../store/shelf.ts';

const AUDITS_KEPT = 20;

export type DatedAudit = Audit & { at: string };

export interface History {
  /** True from a start until that run's audit is stored. */
  running: boolean;
  /** Newest first. Only the newest lists the bots that logged out. */
  audits: DatedAudit[];
}

export function summariseAudit({ loggedOut, left, seconds, bots }: Audit): string {
  const reasons = new Map<string, number>();
  for (const { leftBecause } of bots)
    if (leftBecause) reasons.set(leftBecause, (reasons.get(leftBecause) ?? 0) + 1);
  const why = Array.from(reasons, ([reason, count]) => `${count} ${reason}`).join(', ');
  return `${loggedOut} logged out in ${Math.round(seconds)} s${left > 0 ? `, and ${left} left in the world (${why})` : ''}`;
}

/** How the last runs on a data folder ended. */
export class RunHistory {
  /** The last process was killed, or failed, before it could drain. */
  readonly wasCutOff: boolean;
  readonly #shelf: Shelf<History>;
  #history: History;

  constructor(shelf: Shelf<History>) {
    this.#shelf = shelf;
    this.#history = shelf.get('history') ?? { running: false, audits: [] };
    this.wasCutOff = this.#history.running;
    this.#keep({ running: true });
  }

  get audits(): DatedAudit[] {
    return this.#history.audits;
  }

  add(audit: Audit): void {
    const older = this.audits.map((old) => ({
      ...old,
      bots: old.bots.filter(({ leftBecause }) => leftBecause),
    }));
    this.#keep({ audits: [{ at: new Date().toISOString(), ...audit }, ...older].slice(0, AUDITS_KEPT) });
  }

  end(): void {
    this.#keep({ running: false });
  }

  #keep(changes: Partial<History>): void {
    this.#history = { ...this.#history, ...changes };
    this.#shelf.set('history', this.#history);
  }
}
