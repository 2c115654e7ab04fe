import type { Audit, DatedAudit } from '../../../actors/drain.ts';
import type { Shelf } from '../../store/shelf.ts';

const AUDITS_KEPT = 20;

interface History {
  /** True from a start until that run's audit is stored. */
  running: boolean;
  /** Newest first. Only the newest lists the bots that logged out. */
  audits: DatedAudit[];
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
