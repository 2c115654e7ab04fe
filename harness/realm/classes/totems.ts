import type { Creature as Template } from '../../../src/atlas/content.ts';
import { bearing } from '../../../src/atlas/space.ts';
import { Effect, isAimedAtEnemy, type Spell } from '../../../src/atlas/spells.ts';
import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { Timer } from '../clock.ts';
import { attitudeOf, mayAttack } from '../combat/sides.ts';
import { leaveCombat } from '../combat/threat.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { conceal, reveal } from '../sight/visibility.ts';
import { removeAuras } from '../spells/auras.ts';
import { beginCast } from '../spells/casting.ts';
import type { Impact } from '../spells/effects.ts';
import { interruptCast } from '../spells/interrupting.ts';
import { trigger } from '../spells/launching.ts';
import { durationOf } from '../spells/points.ts';
import type { EffectHandler } from '../spells/spell-rules.ts';
import { enemiesNear } from '../spells/targets.ts';
import { isHiddenFrom } from './detection.ts';
import { groundAhead } from './footing.ts';

/** The effect that fills each slot, and where that totem stands, in quarter turns from its owner's facing. */
const SLOTS = [
  [Effect.fireTotem, 0.5],
  [Effect.earthTotem, -0.5],
  [Effect.waterTotem, -1.5],
  [Effect.airTotem, 1.5],
];
const ASIDE_YARDS = 2;
const LOOK_MS = 250;

export class Totem extends Creature {
  declare owner: Player;
  endTimer: Timer | undefined;
  mark: Unit | undefined;

  /** No aura from an enemy takes hold of it. */
  override isImmuneTo(spell: Spell): boolean {
    return isAimedAtEnemy(spell) && spell.effects.every(({ aura }) => aura !== 0);
  }
}

function unsummon(totem: Totem): void {
  const { totems } = totem.owner;
  if (!totems.includes(totem)) return;
  totems[totems.indexOf(totem)] = undefined;
  totem.endTimer?.cancel();
  totem.timer?.cancel();
  interruptCast(totem);
  leaveCombat(totem);
  removeAuras(totem, () => true);
  totem.alive = false;
  conceal(totem);
}

const isFairGame = (totem: Totem, unit: Unit): boolean =>
  mayAttack(totem, unit) &&
  (unit.foes.has(totem.owner) || unit.foes.has(totem) || attitudeOf(unit, totem) === 'hostile') &&
  !isHiddenFrom(totem, unit) &&
  totem.hasLineOfSightTo(unit);

/** It keeps to one enemy for as long as it can, and otherwise takes the nearest. */
function shoot(totem: Totem, spell: Spell): void {
  totem.timer = totem.world.clock.after(LOOK_MS, () => shoot(totem, spell));
  if (totem.cast) return;
  const { mark } = totem;
  if (!mark || totem.yardsTo(mark) > spell.maxRangeYards || !isFairGame(totem, mark)) {
    totem.mark = enemiesNear(totem, totem, spell.maxRangeYards)
      .filter((unit) => isFairGame(totem, unit))
      .sort((a, b) => totem.yardsTo(a) - totem.yardsTo(b))[0];
  }
  if (!totem.mark) return;
  totem.facing = bearing(totem, totem.mark);
  beginCast({ caster: totem, spell, target: totem.mark });
}

function totemOf(owner: Player, template: Template, health: number, quarterTurns: number): Totem {
  const { world, map, facing, level } = owner;
  const totem = new Totem(
    world,
    {
      ...template,
      factionTemplate: owner.get(UnitField.factionTemplate),
      unitFlags: UnitFlag.playerControlled | (owner.get(UnitField.flags) & UnitFlag.pvp),
      level: [level, level],
      health: health > 0 ? [health, health] : template.health,
    },
    {
      ...groundAhead(owner, facing + (quarterTurns * Math.PI) / 2, ASIDE_YARDS),
      id: world.nextSummonedId(),
      entry: template.id,
      map,
      facing,
      respawnSeconds: [0, 0],
      wanderYards: 0,
      patrol: [],
    },
  );
  totem.owner = owner;
  totem.instance = owner.instance;
  totem.setGuid(UnitField.createdBy, owner.guid);
  return totem;
}

/** One whose spell has a cast time shoots with it; any other casts it once, on itself. */
function setToWork(totem: Totem, { caster, spell: summoning }: Impact): void {
  const { atlas, clock } = totem.world;
  totem.set(UnitField.createdBySpell, summoning.id);
  totem.endTimer = clock.after(durationOf(caster, summoning), () => unsummon(totem));
  reveal(totem);
  for (const id of totem.template.spells) {
    const spell = atlas.find('spells', id);
    if (spell && spell.castMs > 0) shoot(totem, spell);
    else trigger(totem, id, totem);
  }
}

const summonInto =
  (slot: number, quarterTurns: number): EffectHandler =>
  (impact, health, { misc: entry }) => {
    const { caster } = impact;
    const template = caster.world.atlas.find('creatures', entry);
    if (!template || !(caster instanceof Player)) return;
    const former = caster.totems[slot];
    if (former) unsummon(former);
    const totem = totemOf(caster, template, health, quarterTurns);
    caster.totems[slot] = totem;
    setToWork(totem, impact);
  };

function loseTotems(unit: Unit): void {
  // The others hear of a totem's death first.
  if (unit instanceof Totem) unit.world.clock.after(0, () => unsummon(unit));
  else if (unit instanceof Player) for (const totem of unit.totems) if (totem) unsummon(totem);
}

export const totems: Rules = {
  events: { died: loseTotems, departing: loseTotems },
  spells: {
    effects: Object.fromEntries(SLOTS.map(([kind, turns], slot) => [kind, summonInto(slot, turns)])),
  },
};
