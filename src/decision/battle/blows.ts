import { type Choice, choose, knownSpells } from '../../../profiles/engine.ts';
import type { ListName } from '../../../profiles/profile.ts';
import type { Situation } from '../../../profiles/vocabulary.ts';
import { Aura, Effect, Form, type Spell } from '../../atlas/spells.ts';
import { aurasOf, isEngaged, isUnder } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { situationOf } from '../footwork.ts';
import type { Mind } from '../memory.ts';
import type { Role } from '../party/briefing.ts';
import { mayAttackWith } from '../support/choose-support.ts';
import { type Field, holderOf, isOnMe } from './field.ts';
import { foeToShake, isFitting } from './restraint.ts';
import { isLoose } from './targets.ts';

const OPENING: readonly ListName[] = ['pull', 'rotation'];
const HOLDING: readonly ListName[] = ['defence'];
const DEALING: readonly ListName[] = ['defence', 'control', 'teamwork', 'area', 'rotation'];
const TANKING: readonly ListName[] = ['defence', 'tanking'];
const BEASTS: number[] = [Form.cat, Form.bear, Form.direBear];

function situationIn({ client, healers, role }: Field, enemy: Unit): Situation {
  const situation = situationOf(client, enemy);
  situation.healer = healers[0];
  situation.isHealer = role === 'healer';
  return situation;
}

function chooseFrom(field: Field, lists: readonly ListName[], enemy: Unit): Choice | undefined {
  const { mind } = field;
  return choose(
    mind.profile,
    lists,
    situationIn(field, enemy),
    (choice) => (lists !== DEALING || mayAttackWith(mind, choice)) && isFitting(field, enemy, choice),
  );
}

/** What takes a loose foe back from where the tank stands. It comes before all else. */
export function chooseTaunt(field: Field, enemy: Unit): Choice | undefined {
  const { client, role, isTeam } = field;
  if (role !== 'tank' || !isEngaged(client, enemy) || isUnder(client, enemy, Aura.taunt)) return undefined;
  const isWanted = isTeam ? isLoose(field, enemy) : !holderOf(field, enemy) && enemy.target !== 0;
  return isWanted ? chooseFrom(field, ['taunts'], enemy) : undefined;
}

/** What is left over from another role: a tank's threat on one who is none, or a beast's form on a caster. */
export function aurasToShed({ client }: Mind, role: Role): Spell[] {
  const isCaster = role === 'healer' || role === 'ranged';
  return aurasOf(client, client.view.self).filter(({ effects }) =>
    effects.some(({ kind, aura, misc, points }) =>
      aura === Aura.threat
        ? kind === Effect.applyAura && (role === 'tank' ? points[0] < 0 : points[0] > 0)
        : isCaster && aura === Aura.shapeshift && BEASTS.includes(misc),
    ),
  );
}

export function chooseFade(field: Field, enemy: Unit | undefined): Choice | undefined {
  const { mind, client } = field;
  const foe = knownSpells(mind.profile, 'fades', client).length > 0 && foeToShake(field, enemy);
  return foe ? chooseFrom(field, ['fades'], foe) : undefined;
}

/** What the profile says to do about a foe. One that must hold its blows may still defend itself. */
export function chooseBlow(field: Field, enemy: Unit, strikes: boolean): Choice | undefined {
  const { mind, client, role, open } = field;
  if (!strikes) return chooseFrom(field, HOLDING, open.find((foe) => isOnMe(field, foe)) ?? enemy);
  if (!isEngaged(client, enemy)) return chooseFrom(field, OPENING, enemy);
  const tanks = role === 'tank' && knownSpells(mind.profile, 'tanking', client).length > 0;
  return chooseFrom(field, tanks ? TANKING : DEALING, enemy);
}
