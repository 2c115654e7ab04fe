import type { GameObject } from '../../../src/atlas/content.ts';
import { pointOf } from '../../../src/atlas/space.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import type { Body } from '../entities/body.ts';
import { Player } from '../entities/player.ts';
import { summonObject } from '../objects/placing.ts';
import type { Rules } from '../rules.ts';
import { conceal } from '../sight/visibility.ts';
import { trigger } from '../spells/launching.ts';
import { durationOf } from '../spells/points.ts';
import { enemiesNear } from '../spells/targets.ts';
import { groundAhead } from './footing.ts';

/** Among the `data` of a trap. */
const TrapData = { lock: 0, width: 2, spell: 3 };
/** CMaNGOS takes the width of a trap with this lock, as the real hunters' have, for its radius. */
const HUNTERS_LOCK = 12;
const WATCH_MS = 250;

const radiusOf = ({ data }: GameObject): number =>
  data[TrapData.width] / (data[TrapData.lock] === HUNTERS_LOCK ? 1 : 2);

function liftTrap(owner: Player): void {
  if (owner.trap) conceal(owner.trap);
  owner.trap = undefined;
}

function lieInWait(owner: Player, trap: Body, template: GameObject, endsAtMs: number): void {
  const { clock } = owner.world;
  clock.after(WATCH_MS, () => {
    if (owner.trap !== trap) return;
    const [victim] = enemiesNear(owner, trap, radiusOf(template)).filter((unit) => !unit.evades);
    if (victim || clock.nowMs >= endsAtMs) liftTrap(owner);
    else lieInWait(owner, trap, template, endsAtMs);
    if (victim) trigger(owner, template.data[TrapData.spell], victim, { at: pointOf(trap) });
  });
}

/** A hunter has one trap at a time. The first enemy to come near springs it. */
export const traps: Rules = {
  events: { departing: liftTrap },
  spells: {
    effects: {
      [Effect.trap]({ caster, spell }, _, { misc: entry, radiusYards }) {
        const { world, map, facing } = caster;
        const template = world.atlas.find('gameObjects', entry);
        if (!template || !(caster instanceof Player)) return;
        liftTrap(caster);
        const spot = { ...groundAhead(caster, facing, radiusYards), map, facing };
        const trap = summonObject(caster, template, spot, Number.POSITIVE_INFINITY);
        caster.trap = trap;
        lieInWait(caster, trap, template, world.nowMs + durationOf(caster, spell));
      },
    },
  },
};
