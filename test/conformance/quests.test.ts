import { quests } from './cases/quests.ts';
import { playAndReport } from './suite/report.ts';

await playAndReport({ quests });
