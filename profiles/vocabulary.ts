import { type Creature, CreatureRank } from '../src/atlas/content.ts';
import { distance, type Point } from '../src/atlas/space.ts';
import { Aura, Effect } from '../src/atlas/spells.ts';
import type { Client } from '../src/client/client.ts';
import { countOf } from '../src/client/inventory.ts';
import { petOf } from '../src/client/pet.ts';
import { potionsOf } from '../src/client/potions.ts';
import { canShoot, isInShape, isStealthed } from '../src/client/spell-needs.ts';
import { bestRank, offCooldownAtMs } from '../src/client/spellbook.ts';
import {
  comboPointsOn,
  enemiesOf,
  enemyCountOf,
  hasAura,
  healthShare,
  isEngaged,
  isFleeing,
  isInCombat,
  isStunned,
  isSubdued,
  isUnder,
  isWithinMelee,
  locate,
  manaShare,
  yardsTo,
} from '../src/client/units.ts';
import type { Unit } from '../src/client/world-view.ts';
import { abilitiesOf, isBoss, isEnraged } from '../src/decision/battle/abilities.ts';
import { shardsIn } from '../src/decision/upkeep/goods.ts';
import { sumOf } from '../src/decision/upkeep/scores.ts';
import { PowerType } from '../src/protocol/constants/objects.ts';
import type { Guid } from '../src/protocol/guid.ts';
import { UnitField } from '../src/protocol/update-fields.ts';
import type { Build } from './profile.ts';

/** What a line is judged in. */
export interface Situation {
  client: Client;
  /** Absent outside a fight. */
  enemy: Unit | undefined;
  /** Whom a heal or a dispel is for. */
  friend: Unit;
  /** In a party: what the friend does there, and whether the character heals it. */
  friendRole?: Build['role'] | 'pet';
  isHealer?: boolean;
  /** Fighting the enemy where it stands would bring others. */
  isGuarded: boolean;
  /** The character may change its place for a line's sake. */
  mayStep: boolean;
  /** In a party's fight: its first healer. */
  healer?: Unit;
}

export type Condition = (situation: Situation) => boolean;

const RAGE_ON_THE_WIRE = 10;
const JUST_NOW_MS = 600;
const CROWD_YARDS = 8;
const HARD_LEVELS_ABOVE = 2;

const creatureOf = ({ atlas }: Client, { entry }: Unit): Creature | undefined =>
  atlas.find('creatures', entry);

export function isElite(client: Client, unit: Unit): boolean {
  const rank = creatureOf(client, unit)?.rank ?? CreatureRank.normal;
  return rank !== CreatureRank.normal && rank !== CreatureRank.rare;
}

function countNear(client: Client, guids: Iterable<Guid>, point: Point): number {
  let count = 0;
  for (const guid of guids) {
    const unit = locate(client, guid);
    if (unit && distance(unit, point) <= CROWD_YARDS) count++;
  }
  return count;
}

/** None, if a group keeps one of them asleep: a sweeping blow would wake it, though its data show no blast. */
function crowdAround(client: Client, enemy: Unit): number {
  const { view } = client;
  const count = countNear(client, enemiesOf(view), enemy);
  if (count < 2 || !view.group) return count;
  const asleep = [...enemiesOf(view)].filter((guid) => {
    const unit = view.units.get(guid);
    return !!unit && isSubdued(client, unit);
  });
  return countNear(client, asleep, enemy) > 0 ? 0 : count;
}

const ofEnemy =
  <T>(ask: (client: Client, enemy: Unit) => T, otherwise: T) =>
  ({ client, enemy }: Situation): T =>
    enemy ? ask(client, enemy) : otherwise;

/** No comparison holds for a measure of something that is not there. */
const ABSENT = Number.NaN;

const ofPet =
  (ask: (pet: Unit) => number) =>
  ({ client }: Situation): number => {
    const pet = petOf(client.view);
    return pet ? ask(pet) : ABSENT;
  };

export const FLAGS: Record<string, Condition> = {
  inCombat: ({ client, enemy }) => enemy !== undefined || isInCombat(client.view.self),
  hard: ofEnemy(
    (client, enemy) =>
      enemyCountOf(client.view) > 1 ||
      enemy.entry === 0 ||
      enemy.level >= client.view.self.level + HARD_LEVELS_ABOVE ||
      isElite(client, enemy),
    false,
  ),
  inParty: ({ client }) => client.view.group !== undefined,
  justSwung: ({ client }) => client.nowMs - client.view.swungAtMs < JUST_NOW_MS,
  stealthed: ({ client }) => isStealthed(client),
  shifted: ({ client }) => isInShape(client),
  slowed: ({ client }) => !client.mover.canMove || isUnder(client, client.view.self, Aura.decreaseSpeed),
  canShoot: ({ client }) => canShoot(client),
  healthstone: ({ client }) => potionsOf(client, Effect.heal).some(({ isConjured }) => isConjured),
  pet: ({ client }) => petOf(client.view) !== undefined,
  healer: ({ isHealer }) => isHealer === true,
  'friend.me': ({ client, friend }) => friend === client.view.self,
  'friend.tank': ({ friendRole }) => friendRole === 'tank',
  'friend.healer': ({ friendRole }) => friendRole === 'healer',
  'friend.melee': ({ friendRole }) => friendRole === 'melee',
  'friend.usesMana': ({ friend }) => friend.maxMana > 0,
  'target.engaged': ofEnemy(isEngaged, false),
  'target.guarded': ({ isGuarded }) => isGuarded,
  'target.inMelee': ofEnemy(isWithinMelee, false),
  'target.onMe': ofEnemy(({ view }, enemy) => enemy.target === view.self.guid, false),
  'target.casting': ofEnemy(
    // Alone it follows only its selection's casts; in a group, everybody's.
    ({ view: { enemyCast }, nowMs }, { guid, cast }) =>
      (enemyCast?.caster === guid && enemyCast.endsAtMs > nowMs) || (cast?.endsAtMs ?? 0) > nowMs,
    false,
  ),
  'target.rooted': ofEnemy((client, enemy) => isUnder(client, enemy, Aura.root), false),
  'target.stunned': ofEnemy((_, enemy) => isStunned(enemy), false),
  'target.fleeing': ofEnemy((_, enemy) => isFleeing(enemy), false),
  'target.runs': ofEnemy(
    ({ atlas }, { entry }) => !!atlas.find('creatureTactics', entry)?.fleesAtPercent,
    false,
  ),
  'target.elite': ofEnemy(isElite, false),
  'target.boss': ofEnemy(isBoss, false),
  'target.enraged': ofEnemy(isEnraged, false),
  'target.frightens': ofEnemy((client, enemy) => abilitiesOf(client, enemy).panicYards > 0, false),
};

export type Measure = (situation: Situation) => number;

/** Compared with a percentage. */
export const SHARES: Record<string, Measure> = {
  health: ({ client }) => healthShare(client.view.self),
  mana: ({ client }) => manaShare(client.view.self),
  'target.health': ofEnemy((_, enemy) => healthShare(enemy), ABSENT),
  'friend.health': ({ friend }) => healthShare(friend),
  'friend.mana': ({ friend }) => manaShare(friend),
  'healer.mana': ({ healer }) => (healer ? manaShare(healer) : ABSENT),
  'pet.health': ofPet(healthShare),
  'pet.mana': ofPet(manaShare),
};

export const COUNTS: Record<string, Measure> = {
  level: ({ client }) => client.view.self.level,
  rage: ({ client }) => client.view.self.rage / RAGE_ON_THE_WIRE,
  energy: ({ client }) => client.view.fields[UnitField.power + PowerType.energy],
  combo: ofEnemy(({ view }, enemy) => comboPointsOn(view, enemy.guid), 0),
  shards: ({ client }) => sumOf([...shardsIn(client.atlas)], (id) => countOf(client.view, id)),
  attackers: ({ client }) => client.view.attackers.size,
  nearby: ({ client }) => countNear(client, client.view.attackers, client.view.self),
  foes: ({ client }) => enemyCountOf(client.view),
  strays: ({ client }) =>
    countNear(client, enemiesOf(client.view), client.view.self) -
    countNear(client, client.view.attackers, client.view.self),
  wounded: ({ client: { view } }) =>
    [view.self, ...(view.group?.members ?? [])].filter(
      ({ health, maxHealth }) => health > 1 && health < maxHealth / 2,
    ).length,
  'friend.yards': ({ client, friend }) => yardsTo(client, friend),
  'target.crowd': ofEnemy(crowdAround, 0),
  'target.yards': ofEnemy(yardsTo, ABSENT),
};

/** Followed by a spell. */
export const SPELL_TESTS: Record<string, (situation: Situation, spell: number) => boolean> = {
  has: ({ client }, spell) => hasAura(client, client.view.self, spell),
  'target.has': ({ client, enemy }, spell) => enemy !== undefined && hasAura(client, enemy, spell),
  'friend.has': ({ client, friend }, spell) => hasAura(client, friend, spell),
  knows: ({ client }, spell) => bestRank(client, spell) !== undefined,
  ready({ client }, id) {
    const spell = bestRank(client, id);
    return spell !== undefined && offCooldownAtMs(client, spell) <= client.nowMs;
  },
};
