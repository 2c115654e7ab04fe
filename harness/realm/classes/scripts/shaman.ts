import { Effect } from '../../../../src/atlas/spells.ts';
import { addThreat } from '../../combat/threat.ts';
import { swingMsOf } from '../../combat/weapons.ts';
import type { Rules } from '../../rules.ts';
import { trigger } from '../../spells/launching.ts';
import { otherPartyOf } from '../../spells/procs.ts';
import type { SpellScript } from '../../spells/spell-rules.ts';
import { forEachOf, talentPoints } from '../scripting.ts';

/** Each rank, and the spell by which it strikes back. */
const LIGHTNING_SHIELD: Record<number, number> = {
  324: 26364,
  325: 26365,
  905: 26366,
  945: 26367,
  8134: 26369,
  10431: 26370,
  10432: 26363,
};
const FLAMETONGUE_WEAPON = { procs: [8026, 8028, 8029, 10445, 16343, 16344], blow: 10444 };
const FLAMETONGUE_TOTEM = { procs: [8253, 8248, 10523, 16389], blow: 16368 };
const ROCKBITER_PROCS = [20860, 20865, 20866, 20867, 20868, 20870, 20871];
const HEALING_WAVE = 331;
const HEALING_WAY = 29203;

/** Its points are hundredths of damage for each second of the weapon's swing. */
const flametongue = (blow: number): SpellScript => ({
  effects: {
    [Effect.dummy]({ caster, target, intent }, points) {
      const swingMs = intent?.item?.template.swingMs ?? 0;
      trigger(caster, blow, target, { points: [Math.floor((points * swingMs) / 100_000)] });
    },
  },
});

export const shaman: Rules = {
  spells: {
    scripts: {
      ...forEachOf(Object.keys(LIGHTNING_SHIELD), {
        proc: (aura, _, blow) =>
          trigger(aura.bearer, LIGHTNING_SHIELD[aura.spell.id], otherPartyOf(aura, blow)),
      }),
      ...forEachOf(ROCKBITER_PROCS, {
        effects: {
          [Effect.script]: ({ caster, target }, threatPerSecond) =>
            addThreat(target, caster, (threatPerSecond * swingMsOf(caster, 'mainHand')) / 1000),
        },
      }),
      [HEALING_WAVE]: {
        points: ({ target }, points) => points * (1 + talentPoints(target, [HEALING_WAY]) / 100),
      },
      ...forEachOf(FLAMETONGUE_WEAPON.procs, flametongue(FLAMETONGUE_WEAPON.blow)),
      ...forEachOf(FLAMETONGUE_TOTEM.procs, flametongue(FLAMETONGUE_TOTEM.blow)),
    },
  },
};
