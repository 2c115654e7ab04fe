import type { Trouble } from '../../gateway/topics/troubles.ts';
import { capitalised, words } from '../ui/format.ts';

export function titleOf({ kind, reason, objective = '' }: Trouble): string {
  if (kind === 'death') return reason ? `Killed by ${reason}` : 'Died with no enemy at hand';
  if (kind === 'crash') return `Crashed: ${reason}`;
  if (kind === 'stall') return `${capitalised(words(reason))}: stalled`;
  return `${capitalised(words(objective))}: ${words(reason)}`;
}
