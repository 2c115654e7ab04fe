import { traitsOf } from '../../atlas/spell-traits.ts';
import { type Guid, guidKind } from '../../protocol/guid.ts';
import type { ServerMessage } from '../../protocol/messages.ts';
import type { Witness } from './witness.ts';

const MOST_KEPT = 8;
/** Uncommon. */
const FINE_QUALITY = 2;

type Luck =
  | { kind: 'levelled'; level: number }
  | { kind: 'looted'; item: number }
  | { kind: 'buffed' | 'helped'; by: Guid; spell?: number };

/** Something good that has befallen the character. */
export type Windfall = Luck & { atMs: number; isNameAsked?: boolean };

export function noteWindfall({ view, nowMs }: Witness, luck: Luck): void {
  const { windfalls } = view;
  if (windfalls && windfalls.length < MOST_KEPT) windfalls.push({ atMs: nowMs, ...luck });
}

export function noteLoot(witness: Witness, item: number): void {
  if ((witness.atlas?.find('items', item)?.quality ?? 0) >= FINE_QUALITY)
    noteWindfall(witness, { kind: 'looted', item });
}

/** Another's spell. What the members of a group cast on each other is only their job. */
export function noteGoodTurn(
  witness: Witness,
  { caster, spell: id, hits }: ServerMessage<'SMSG_SPELL_GO'>,
): void {
  const { view, atlas } = witness;
  if (view.group || !hits.includes(view.self.guid) || guidKind(caster) !== 'player') return;
  const spell = atlas?.find('spells', id);
  if (!spell || traitsOf(spell).aim !== 'friend') return;
  noteWindfall(witness, { kind: traitsOf(spell).heals > 0 ? 'helped' : 'buffed', by: caster, spell: id });
}
