import { profileFor } from '../../../profiles/catalog.ts';
import type { ListName } from '../../../profiles/profile.ts';
import type { Situation } from '../../../profiles/vocabulary.ts';
import { classNameOf } from '../../atlas/classes.ts';
import type { Spell } from '../../atlas/spells.ts';
import type { Client } from '../../client/client.ts';
import { canSee } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Mind } from '../memory.ts';
import { type Role, roleOf } from '../party/briefing.ts';

/** A member of the group who is in view, or a member's pet. */
export interface Companion {
  unit: Unit;
  role: Role | 'pet';
  isBot: boolean;
}

export function companionOf(mind: Mind, unit: Unit): Companion {
  if (unit === mind.client.view.self) return { unit, role: roleOf(mind), isBot: true };
  const member = mind.memory.party?.members.find(({ guid }) => guid === unit.guid);
  return { unit, role: member?.role ?? 'melee', isBot: member?.isBot ?? false };
}

/** In an order that every member agrees on, the character itself included. A ghost is neither alive nor dead. */
export function companionsOf(mind: Mind, life: 'alive' | 'dead' = 'alive'): Companion[] {
  const { self, group, units } = mind.client.view;
  const isSought = (unit: Unit): boolean => unit.health > 0 === (life === 'alive');
  const companions = isSought(self) ? [companionOf(mind, self)] : [];
  for (const member of group?.members ?? []) {
    const unit = units.get(member.guid);
    if (unit && member.life !== 'ghost' && isSought(unit)) companions.push(companionOf(mind, unit));
  }
  return companions.sort((a, b) => a.unit.guid - b.unit.guid);
}

/** What the lists of a party are judged in. */
export const situationFor = (mind: Mind, friend?: Companion, enemy?: Unit): Situation => ({
  client: mind.client,
  enemy,
  friend: friend?.unit ?? mind.client.view.self,
  friendRole: friend?.role,
  isHealer: roleOf(mind) === 'healer',
  isGuarded: false,
  mayStep: false,
});

export function isInSight(client: Client, guid: Guid): boolean {
  const unit = client.view.units.get(guid);
  return guid === client.view.self.guid || (!!unit && canSee(client, unit));
}

/** The spells of a list that another, bot or human, may be taken to know, by its class and level. */
export function likelySpellsOf({ atlas }: Client, unit: Unit, list: ListName): Spell[] {
  const className = classNameOf(unit.class);
  return (className ? profileFor(className).lists[list] : [])
    .flatMap((line) => line.spells.flatMap((id) => atlas.find('spells', id) ?? []))
    .filter(({ level }) => level <= unit.level);
}
