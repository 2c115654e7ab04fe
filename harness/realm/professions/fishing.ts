import { GameObjectType } from '../../../src/atlas/content.ts';
import {
  chanceOfCatch,
  chanceOfFishingPoint,
  ProfessionSkill,
  watersIn,
} from '../../../src/atlas/professions.ts';
import { type Point, stepFrom } from '../../../src/atlas/space.ts';
import { Effect, EffectTarget, type Spell, type SpellEffect } from '../../../src/atlas/spells.ts';
import { GameObjectState } from '../../../src/protocol/constants/game-objects.ts';
import { GameObjectField } from '../../../src/protocol/update-fields.ts';
import { between, chance, pick } from '../../../src/runtime/random.ts';
import { skillOf } from '../combat/skills.ts';
import type { GameObject } from '../entities/game-object.ts';
import { Player } from '../entities/player.ts';
import { lootFor } from '../loot/loot.ts';
import { openLoot } from '../loot/looting.ts';
import { removeObject, summonObject } from '../objects/placing.ts';
import type { Rules } from '../rules.ts';
import { areaOf } from '../sight/areas.ts';
import type { Impact } from '../spells/effects.ts';
import { closeChannel } from '../spells/interrupting.ts';
import type { CastCheck } from '../spells/spell-rules.ts';
import { skillWithBonuses, tryForPoint } from './progress.ts';

const { fishing: SKILL } = ProfessionSkill;
/** A fish bites this long before the channel would end, and stays for `BITE_MS`. */
const BITES_BEFORE_END_MS = [3000, 7000, 13_000, 17_000];
const BITE_MS = 5000;
const LEAST_DEPTH_YARDS = 1;
/** As CMaNGOS does. vMaNGOS tries one spot. */
const SPOTS_TRIED = 10;

const castsLine = ({ effects }: Spell): boolean =>
  effects.some(({ targets }) => targets[0] === EffectTarget.fishingSpot);

/** A random spot ahead, on the surface, if it is deep water and in sight. */
function trySpot(player: Player, { minRangeYards, maxRangeYards }: Spell): Point | undefined {
  const { physics, random } = player.world;
  const turn = ((maxRangeYards - minRangeYards) / maxRangeYards) * between(random, -0.5, 0.5);
  const { x, y } = stepFrom(player, player.facing + turn, between(random, minRangeYards, maxRangeYards));
  const z = physics.liquidAt(player.map, x, y)?.level;
  if (z === undefined) return undefined;
  const bed = physics.floorAt(player.map, { x, y, z });
  return bed !== undefined && z - bed >= LEAST_DEPTH_YARDS && player.hasLineOfSightTo({ x, y, z })
    ? { x, y, z }
    : undefined;
}

const aim: CastCheck = (intent) => {
  const { caster, spell } = intent;
  if (!castsLine(spell) || !(caster instanceof Player)) return undefined;
  intent.at = undefined;
  for (let tries = 0; tries < SPOTS_TRIED && !intent.at; tries++) intent.at = trySpot(caster, spell);
  if (!intent.at) return 'notFishable';
  const waters = watersIn(caster.world.atlas, areaOf(caster));
  return skillWithBonuses(caster, SKILL) < waters.skill ? 'skillTooLow' : undefined;
};

function bite(player: Player, bobber: GameObject): void {
  bobber.set(GameObjectField.state, GameObjectState.active);
  bobber.broadcast('SMSG_GAMEOBJECT_CUSTOM_ANIM', { guid: bobber.guid, animation: 0 });
  bobber.after(BITE_MS, () => lose(player, 'notHooked'));
}

function lose(player: Player, reason: 'notHooked' | 'escaped'): void {
  player.record({ kind: 'lostFish', reason });
  player.send(reason === 'escaped' ? 'SMSG_FISH_ESCAPED' : 'SMSG_FISH_NOT_HOOKED', {});
  closeChannel(player);
}

/** A bobber, or else something that stands before the caster for as long as the spell lasts, such as a fire. */
function placeObject({ caster, spell, intent }: Impact, _: number, { misc, radiusYards }: SpellEffect): void {
  const template = caster.world.atlas.find('gameObjects', misc);
  if (!template || !(caster instanceof Player)) return;
  const { x, y, z } = (castsLine(spell) && intent?.at) || stepFrom(caster, caster.facing, radiusYards);
  const pose = { map: caster.map, facing: caster.facing, x, y, z };
  const object = summonObject(caster, template, pose, spell.durationMs > 0 ? spell.durationMs : Infinity);
  if (template.type !== GameObjectType.bobber) return;
  caster.bobber = object;
  if (intent) intent.onObject = object;
  object.after(spell.durationMs - pick(caster.world.random, BITES_BEFORE_END_MS), () => bite(caster, object));
}

function strike(player: Player, bobber: GameObject): void {
  const { atlas, random } = player.world;
  const waters = watersIn(atlas, areaOf(bobber));
  if (bobber.get(GameObjectField.state) !== GameObjectState.active) lose(player, 'notHooked');
  else if (!chance(random, chanceOfCatch(waters.skill, skillWithBonuses(player, SKILL))))
    lose(player, 'escaped');
  else {
    // The bobber now outlasts the channel, as what is looted.
    player.bobber = undefined;
    bobber.timer?.cancel();
    closeChannel(player);
    player.record({ kind: 'caughtFish' });
    tryForPoint(player, SKILL, chanceOfFishingPoint(skillOf(player, SKILL)));
    const closed = (): void => removeObject(bobber);
    openLoot(player, { source: bobber, loot: lootFor(player, waters.loot), type: 'fishing', closed });
  }
}

export const fishing: Rules = {
  spells: { checks: [aim], effects: { [Effect.placeObject]: placeObject } },
  events: {
    objectUsed(player, object) {
      if (object === player.bobber) strike(player, object);
    },
    channelEnded({ caster }) {
      if (!(caster instanceof Player && caster.bobber)) return;
      removeObject(caster.bobber);
      caster.bobber = undefined;
    },
  },
};
