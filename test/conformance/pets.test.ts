import { pets } from './cases/pets.ts';
import { playAndReport } from './suite/report.ts';

await playAndReport({ pets });
