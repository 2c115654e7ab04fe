import { CastFailure, CastStatus } from '../../../src/protocol/constants/spells.ts';
import type { CastRefusal, CutShort } from '../books/deeds.ts';
import type { Intent } from './cast.ts';

export function answerFailure({ caster, spell }: Intent, reason: CastRefusal): void {
  caster.send('SMSG_CAST_RESULT', {
    spell: spell.id,
    status: CastStatus.failed,
    reason: CastFailure[reason],
  });
}

export function refuse(intent: Intent, reason: CastRefusal): void {
  intent.caster.record({ kind: 'castRefused', spell: intent.spell.id, reason });
  answerFailure(intent, reason);
}

function showFailure({ caster, spell }: Intent, reason: CastRefusal): void {
  caster.broadcast('SMSG_SPELL_FAILURE', {
    caster: caster.guid,
    spell: spell.id,
    reason: CastFailure[reason],
  });
  caster.broadcast('SMSG_SPELL_FAILED_OTHER', { caster: caster.guid, spell: spell.id });
}

/** Refuses a spell that onlookers have seen begin. */
export function refuseLate(intent: Intent, reason: CastRefusal): void {
  showFailure(intent, reason);
  refuse(intent, reason);
}

/** The servers answer all of these with "interrupted". The books do not count them as refusals. */
export function cutShort(intent: Intent, cause: CutShort): void {
  showFailure(intent, 'interrupted');
  intent.caster.record({ kind: 'castCutShort', spell: intent.spell.id, cause });
  answerFailure(intent, 'interrupted');
}
