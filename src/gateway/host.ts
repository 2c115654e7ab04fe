import type { DatedAudit } from '../../actors/drain.ts';
import type { LanguageModel } from '../model/language-model.ts';
import type { Recorder } from '../recording/recorder.ts';
import type { Operations } from './operations.ts';

/** The process around a fleet. */
export interface Host {
  /** Resolves once every change so far would outlast a kill. */
  saved(): Promise<void>;
  shutDown(): void;
  audits(): DatedAudit[];
  /** A simulation has none of these. */
  operations?: Operations;
  recorder?: Recorder;
  model?: LanguageModel;
}
