import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { CutShort } from '../books/deeds.ts';
import type { Unit } from '../entities/unit.ts';
import { type AppliedAura, removeAuras } from './auras.ts';
import type { Cast } from './cast.ts';
import { cutShort } from './cast-answers.ts';

export const isOfChannel = ({ intent }: Cast, aura: AppliedAura): boolean =>
  aura.spell === intent.spell && aura.caster === intent.caster;

export function closeChannel(caster: Unit): void {
  const { cast } = caster;
  cast?.timer.cancel();
  caster.cast = undefined;
  caster.send('MSG_CHANNEL_UPDATE', { remainingMs: 0 });
  caster.set(UnitField.channelSpell, 0);
  caster.setGuid(UnitField.channelTarget, 0);
  if (!cast) return;
  // The dead lose theirs with the rest.
  for (const unit of cast.reached) if (unit.alive) removeAuras(unit, (aura) => isOfChannel(cast, aura));
  caster.world.events.emit('channelEnded', cast.intent);
}

export function interruptCast(caster: Unit, cause: CutShort = 'interrupted'): void {
  const { cast } = caster;
  if (cast?.channelling) {
    if (cause !== 'targetDied') caster.record({ kind: 'channelBroken', spell: cast.intent.spell.id });
    closeChannel(caster);
  } else if (cast) {
    cast.timer.cancel();
    caster.cast = undefined;
    caster.globalReadyAtMs = 0;
    cutShort(cast.intent, cause);
  }
}
