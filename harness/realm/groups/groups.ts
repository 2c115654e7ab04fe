import { rolling } from '../loot/rolling.ts';
import type { Rules } from '../rules.ts';
import { inviting } from './inviting.ts';
import { leading } from './leading.ts';
import { memberStats } from './member-stats.ts';
import { overtures } from './overtures.ts';
import { questSharing } from './quest-sharing.ts';

export const GROUPS: Rules[] = [inviting, leading, memberStats, rolling, questSharing, overtures];
