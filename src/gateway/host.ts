import type { DatedAudit } from '../../actors/drain.ts';

/** The process around a fleet. */
export interface Host {
  /** Resolves once every change so far would outlast a kill. */
  saved(): Promise<void>;
  shutDown(): void;
  audits(): DatedAudit[];
}
