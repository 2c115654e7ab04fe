import type { Creature as Template } from '../../../src/atlas/content.ts';
import { type Point, stepFrom } from '../../../src/atlas/space.ts';
import { Effect, type SpellEffect } from '../../../src/atlas/spells.ts';
import { between } from '../../../src/runtime/random.ts';
import { addThreat } from '../combat/threat.ts';
import { Creature } from '../entities/creature.ts';
import type { Rules } from '../rules.ts';
import { reveal } from '../sight/visibility.ts';
import type { Impact } from '../spells/effects.ts';
import { durationOf, radiusOf } from '../spells/points.ts';
import { withdraw } from './respawning.ts';

const CORPSE_SECONDS = 120;
/** Guardians last no longer than their summoner's fight. */
const guardiansOf = new WeakMap<object, Creature[]>();

function dismiss(summoned: Creature): void {
  if (!summoned.alive || !summoned.cell) return;
  withdraw(summoned);
  summoned.world.creatures.delete(summoned.guid);
}

function leaveWhenIdle(summoned: Creature, idleMs: number): void {
  summoned.world.clock.after(idleMs, () =>
    summoned.fight ? leaveWhenIdle(summoned, idleMs) : dismiss(summoned),
  );
}

/** Calls up a wild creature that does not come back. With an `idleMs`, it goes if it is then in no fight. */
export function summonWild(by: Creature, template: Template, { x, y, z }: Point, idleMs: number): Creature {
  const { world, map, facing } = by;
  const summoned = new Creature(world, template, {
    id: world.nextSummonedId(),
    respawnSeconds: [CORPSE_SECONDS, CORPSE_SECONDS],
    wanderYards: 0,
    patrol: [],
    ...{ entry: template.id, map, x, y, z, facing },
  });
  summoned.respawns = false;
  summoned.instance = by.instance;
  world.creatures.set(summoned.guid, summoned);
  reveal(summoned);
  for (const watcher of summoned.watchers) watcher.lurkers.push(summoned);
  if (idleMs > 0) leaveWhenIdle(summoned, idleMs);
  return summoned;
}

function summonAdds({ caster, spell, intent }: Impact, count: number, effect: SpellEffect): Creature[] {
  const { atlas, random, navigation } = caster.world;
  const template = atlas.find('creatures', effect.misc);
  if (!template || !(caster instanceof Creature) || caster.owner) return [];
  caster.settle();
  const centre = intent?.at ?? caster;
  const yards = radiusOf(caster, spell, effect);
  return Array.from({ length: Math.max(1, count) }, () => {
    const wanted = stepFrom(centre, between(random, 0, 2 * Math.PI), between(random, 0, yards));
    const spot = navigation.nearestPoint(caster.map, wanted, yards + 1) ?? centre;
    return summonWild(caster, template, spot, durationOf(caster, spell));
  });
}

function dismissGuardians(summoner: object): void {
  const guardians = guardiansOf.get(summoner);
  guardiansOf.delete(summoner);
  for (const guardian of guardians ?? []) dismiss(guardian);
}

/** The help that a creature's spells call up. The wild kind go for whomever they notice. */
export const summons: Rules = {
  spells: {
    effects: {
      [Effect.summonWild]: summonAdds,
      [Effect.summonGuardian](impact, count, effect) {
        const { caster } = impact;
        const guardians = summonAdds(impact, count, effect);
        guardiansOf.set(caster, [...(guardiansOf.get(caster) ?? []), ...guardians]);
        const [foe] = caster.victim ? [caster.victim] : caster.foes.keys();
        if (foe) for (const guardian of guardians) addThreat(guardian, foe, 0);
      },
    },
  },
  events: { evaded: dismissGuardians },
};
