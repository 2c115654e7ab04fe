import { casters } from './cases/casters.ts';
import { fighters } from './cases/fighters.ts';
import { talents } from './cases/talents.ts';
import { playAndReport } from './suite/report.ts';

// A run of its own, since a zone has too few lone creatures for these and the other cases at once.
await playAndReport({ fighters, casters, talents });
