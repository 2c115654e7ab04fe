import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { Unit } from '../entities/unit.ts';
import { runAura } from './aura-ticks.ts';
import type { Intent } from './cast.ts';
import { closeChannel, isOfChannel } from './interrupting.ts';
import { durationOf } from './points.ts';

export function finishChannel(caster: Unit): void {
  const { cast } = caster;
  if (!cast) return;
  for (const aura of cast.reached.flatMap(({ auras }) => auras)) if (isOfChannel(cast, aura)) runAura(aura);
  if (caster.cast === cast) closeChannel(caster);
}

/** `reached` are those whom the spell has hit. It goes no further if its target is not among them. */
export function openChannel(intent: Intent, reached: Unit[]): void {
  const { caster, spell, target = caster } = intent;
  const { clock } = caster.world;
  const lengthMs = durationOf(caster, spell);
  const timer = clock.after(lengthMs, () => finishChannel(caster));
  caster.cast = {
    intent,
    channelling: true,
    lengthMs,
    endsAtMs: clock.nowMs + lengthMs,
    timer,
    setbacks: 0,
    reached,
  };
  if (!caster.alive || !target.alive || (target !== caster && !reached.includes(target))) {
    closeChannel(caster);
    return;
  }
  caster.send('MSG_CHANNEL_START', { spell: spell.id, durationMs: lengthMs });
  caster.set(UnitField.channelSpell, spell.id);
  const end = intent.onObject ?? reached.find((unit) => unit !== caster) ?? caster;
  caster.setGuid(UnitField.channelTarget, end.guid);
}
