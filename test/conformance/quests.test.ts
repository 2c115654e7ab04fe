import { groups } from './cases/groups.ts';
import { quests } from './cases/quests.ts';
import { playAndReport } from './suite/report.ts';

await playAndReport({ quests, groups });
