import type { FactionTemplate } from './content.ts';

export type Attitude = 'hostile' | 'neutral' | 'friendly';

const befriends = (a: FactionTemplate, b: FactionTemplate): boolean =>
  (a.friendlyGroups & b.groups) !== 0 || a.friends.includes(b.faction);

/** How the bearer of one template regards the bearer of another, reputation aside. */
export function attitudeOf(own: FactionTemplate | undefined, other: FactionTemplate | undefined): Attitude {
  if (!own || !other) return 'neutral';
  if (own.hostileGroups & other.groups || own.enemies.includes(other.faction)) return 'hostile';
  return befriends(own, other) || befriends(other, own) ? 'friendly' : 'neutral';
}
