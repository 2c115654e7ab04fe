import { professions } from './cases/professions.ts';
import { playAndReport } from './suite/report.ts';

await playAndReport({ professions });
