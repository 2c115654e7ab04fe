import { type Choice, choose, knownSpells, linesThatHold } from '../../../profiles/engine.ts';
import { standingTotems } from '../../../profiles/in-force.ts';
import type { ListName } from '../../../profiles/profile.ts';
import { traitsOf } from '../../atlas/spell-traits.ts';
import { Effect, type Spell } from '../../atlas/spells.ts';
import type { Client } from '../../client/client.ts';
import { consumablesOf } from '../../client/inventory.ts';
import { offCooldownAtMs, readyAtMs } from '../../client/spellbook.ts';
import { aurasOf, yardsTo } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Mind } from '../memory.ts';
import { type Companion, companionsOf, isInSight, situationFor } from './companions.ts';

const PALADIN_FAMILY = 10;
const BLESSING_BITS = 0x10000100;
/** The shortest that a buff lasts. */
export const LASTING_MS = 300_000;

/** The kind of boon, if it is one of which a caster can keep only one on a member: a totem's element, an aura, a blessing. */
export function kindOf(spell: Spell): number | 'aura' | 'blessing' | undefined {
  if (spell.family !== PALADIN_FAMILY) return traitsOf(spell).totem || undefined;
  if (spell.effects.some(({ kind }) => kind === Effect.partyAura)) return 'aura';
  return (spell.familyBits?.[0] ?? 0) & BLESSING_BITS ? 'blessing' : undefined;
}

/** By a spell of its class that does as much, such as the one for a whole party: the server would refuse the lesser. */
export function isCovered(client: Client, { family, effects: [own] }: Spell, bearer: Unit): boolean {
  return (
    own?.kind === Effect.applyAura &&
    aurasOf(client, bearer).some(
      (other) =>
        other.family === family &&
        other.durationMs >= LASTING_MS &&
        other.effects.some(
          ({ aura, misc, points }) => aura === own.aura && misc === own.misc && points[0] >= own.points[0],
        ),
    )
  );
}

/** The character's place among those of its class who share the work. A human is not counted on. */
interface Turn {
  place: number;
  of: number;
}

function turnOf({ client: { view } }: Mind, companions: Companion[]): Turn {
  const peers = companions.filter(({ unit, isBot }) => isBot && unit.class === view.self.class);
  return { place: peers.findIndex(({ unit }) => unit === view.self), of: peers.length };
}

function chooseFor(
  mind: Mind,
  list: ListName,
  friend: Companion,
  isOwnShare: boolean,
  { place }: Turn,
  enemy: Unit | undefined,
): Choice | undefined {
  const { client, profile } = mind;
  const situation = situationFor(mind, friend, enemy);
  const choice = choose(profile, [list], situation, ({ spell: id, item }) => {
    const spell = client.atlas.find('spells', id);
    const kind = spell && kindOf(spell);
    if (!spell || item !== undefined) return true;
    if (isCovered(client, spell, friend.unit)) return false;
    // The others of its class may lack a talent.
    if (!kind)
      return isOwnShare || traitsOf(spell).aim === 'self' || profile.talents.includes(spell.firstRank);
    if (standingTotems(client).some((other) => kindOf(other) === kind)) return false;
    // The first of a class gives the first of a kind, the second the second.
    const rivals = linesThatHold(profile, list, situation)
      .map(({ spells }) => spells[0])
      .filter((other) => other && kindOf(other) === kind);
    return [...new Set(rivals)][place] === spell;
  });
  return choice && isInSight(client, choice.target) ? choice : undefined;
}

/** The first line of a list that applies to any member, such that no two bots give the same. */
export function chooseBoon(mind: Mind, list: 'partyAid' | 'partyBuffs', enemy?: Unit): Choice | undefined {
  if (knownSpells(mind.profile, list, mind.client).length === 0) return undefined;
  const companions = companionsOf(mind);
  const turn = turnOf(mind, companions);
  for (const [i, friend] of companions.entries()) {
    const choice = chooseFor(
      mind,
      list,
      friend,
      list === 'partyAid' || i % turn.of === turn.place,
      turn,
      enemy,
    );
    if (choice) return choice;
  }
  return undefined;
}

/** Uses what a line of `partyBuffs` has conjured, a soulstone, on the healer: who can then raise the rest. */
export function chooseKeepsake(mind: Mind): Choice | undefined {
  const { client, profile } = mind;
  if (!knownSpells(profile, 'partyBuffs', client).some((spell) => traitsOf(spell).makes)) return undefined;
  const made = profile.lists.partyBuffs
    .flatMap(({ spells }) => spells.flatMap((id) => client.atlas.find('spells', id) ?? []))
    .map((spell) => traitsOf(spell).makes);
  const stone = consumablesOf(client).find(({ item }) => made.includes(item.id));
  const healer = companionsOf(mind).find(({ role }) => role === 'healer')?.unit;
  if (!stone || !healer) return undefined;
  const { guid, item, spell } = stone;
  const isDue =
    offCooldownAtMs(client, spell) <= client.nowMs &&
    (client.view.cooldowns.get(-(item.use?.category ?? 0)) ?? 0) <= client.nowMs &&
    !aurasOf(client, healer).some(
      ({ icon, durationMs }) => icon === spell.icon && durationMs === spell.durationMs,
    );
  return isDue && yardsTo(client, healer) < spell.maxRangeYards && isInSight(client, healer.guid)
    ? { spell: spell.id, target: healer.guid, item: guid, readyAtMs: readyAtMs(client, spell) }
    : undefined;
}
