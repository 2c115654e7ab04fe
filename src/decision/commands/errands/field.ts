import { isAlreadyAt } from '../../../client/route.ts';
import { reachOf, readyAtMs } from '../../../client/spellbook.ts';
import { isLootable, yardsTo } from '../../../client/units.ts';
import { bestOf } from '../../upkeep/scores.ts';
import type { Stepper } from '../errand.ts';

/** The global cooldown, and a little more. */
const SOON_MS = 3000;
const LOOT_YARDS = 60;

export const cast: Stepper<'cast'> = ({ client }, { job: { cast }, settled }) => {
  const spell = client.atlas.find('spells', cast.spell);
  if (!spell || settled.length > 0) return '';
  const [aim, atMs] = [`cast ${spell.name}`, readyAtMs(client, spell)];
  if (atMs > client.nowMs + SOON_MS) return `I cannot ${aim} now.`;
  const goal = { to: cast.target, rangeYards: reachOf(client, spell), by: 'sight' } as const;
  if (cast.target !== client.view.self.guid && !isAlreadyAt(client, goal))
    return { work: { task: 'goTo', ...goal }, aim };
  const note = `${cast.item ? 'Used' : 'Cast'} ${spell.name}.`;
  return { work: { task: 'cast', readyAtMs: atMs, ...cast }, aim, about: spell.id, note };
};

export const loot: Stepper<'loot'> = ({ client }, { settled }) => {
  const corpses = [...client.view.units.values()].filter(
    (unit) => isLootable(unit) && !settled.includes(unit.guid) && yardsTo(client, unit) <= LOOT_YARDS,
  );
  const corpse = bestOf(corpses, (unit) => -yardsTo(client, unit))?.guid;
  if (corpse) return { work: { task: 'lootCorpse', corpse }, aim: 'loot a corpse', about: corpse, note: '' };
  return settled.length > 0 ? 'I have looted what I may.' : 'I see nothing that I may loot.';
};
