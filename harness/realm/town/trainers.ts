import { ClassId } from '../../../src/atlas/classes.ts';
import type { Trainer, TrainerOffer } from '../../../src/atlas/content.ts';
import { recipesOf } from '../../../src/atlas/professions.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { LessonState } from '../../../src/protocol/constants/town.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { holds } from '../characters/conditions.ts';
import { curriculumOf } from '../characters/curriculum.ts';
import { copperOf, spend } from '../characters/inventory.ts';
import { knows, learn, suits, taughtBy } from '../characters/learning.ts';
import { skillLevelOf } from '../characters/proficiency.ts';
import type { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import { hasPlaceFor, takesPlace } from '../professions/progress.ts';
import { priceFor } from '../quests/standing.ts';
import type { Rules } from '../rules.ts';
import { hasEffect } from '../spells/traits.ts';
import { npcFor, refuseDeal } from './dealings.ts';
import { dismount } from './mounts.ts';

const Visual = { trainer: 0xb3, pupil: 0x16a };
const LISTED_PREREQUISITES = 3;

export function teachesTo(trainer: Trainer, player: Player): boolean {
  const { class: classId, race } = player.identity;
  if (trainer.kind === 'class') return trainer.class === classId;
  if (trainer.kind === 'pet') return classId === ClassId.hunter;
  if (trainer.kind === 'riding') return !trainer.race || trainer.race === race;
  return !trainer.requiredSpell || knows(player, trainer.requiredSpell);
}

export function offersOf({ world, template }: Creature, player: Player): TrainerOffer[] | undefined {
  const trainer = world.atlas.find('trainers', template.id);
  if (!trainer || !teachesTo(trainer, player)) return undefined;
  return trainer.offers.filter(
    ({ teaches, condition }) => suits(player, teaches) && holds(player, condition),
  );
}

function prerequisitesOf({ world }: Player, { teaches, requiredSpells = [] }: TrainerOffer): number[] {
  const before = curriculumOf(world.atlas).previous.get(teaches);
  return before ? [...new Set([...requiredSpells, before])] : requiredSpells;
}

function stateOf(player: Player, offer: TrainerOffer): keyof typeof LessonState {
  const { teaches, level, skill } = offer;
  if (knows(player, teaches)) return 'known';
  const isReady =
    player.level >= level &&
    prerequisitesOf(player, offer).every((spell) => knows(player, spell)) &&
    (!skill || skillLevelOf(player, skill.id) >= skill.level);
  return isReady ? 'available' : 'unavailable';
}

function offersNamed(player: Player, npc: Guid): TrainerOffer[] | undefined {
  const trainer = npcFor(player, npc, NpcFlag.trainer);
  const offers = trainer && offersOf(trainer, player);
  if (!offers) refuseDeal(player, 'train', trainer ? 'notItsPupil' : 'noTrainer');
  return trainer && offers?.map((offer) => ({ ...offer, copper: priceFor(player, trainer, offer.copper) }));
}

export function listLessons(player: Player, npc: Guid): void {
  const lessons = offersNamed(player, npc)?.map((offer) => ({
    spell: offer.spell,
    state: LessonState[stateOf(player, offer)],
    price: offer.copper,
    // As on the servers, one with no place left is still shown as available.
    talentPoints: Number(takesPlace(player, offer.teaches) && hasPlaceFor(player, offer.teaches)),
    professionSlots: Number(takesPlace(player, offer.teaches)),
    requires: {
      level: offer.level,
      skill: offer.skill?.id ?? 0,
      skillValue: offer.skill?.level ?? 0,
      spells: [...prerequisitesOf(player, offer), 0, 0, 0].slice(0, LISTED_PREREQUISITES),
    },
  }));
  if (lessons) player.send('SMSG_TRAINER_LIST', { npc, type: 0, lessons, greeting: '' });
}

/** Whether a spell opens a weapon, a kind of armour or another skill. */
function givesSkill({ world }: Player, id: number): boolean {
  const spell = world.atlas.find('spells', id);
  return !!spell && (hasEffect(spell, Effect.proficiency) || hasEffect(spell, Effect.skill));
}

function teach(player: Player, npc: Guid, { spell, teaches, copper }: TrainerOffer): void {
  dismount(player);
  spend(player, copper);
  player.send('SMSG_PLAY_SPELL_VISUAL', { guid: npc, visual: Visual.trainer });
  player.send('SMSG_PLAY_SPELL_IMPACT', { guid: player.guid, visual: Visual.pupil });
  player.send('SMSG_TRAINER_BUY_SUCCEEDED', { npc, spell });
  player.record({ kind: 'trained', spell: teaches, copper });
  learn(player, teaches, ...taughtBy(player.world.atlas.find('spells', spell)));
  if (givesSkill(player, teaches) || recipesOf(player.world.atlas).has(teaches)) player.gained();
}

export const trainers: Rules = {
  requests: {
    CMSG_TRAINER_LIST: (player, { npc }) => listLessons(player, npc),
    // As on CMaNGOS, a refusal is silent.
    CMSG_TRAINER_BUY_SPELL(player, { npc, spell }) {
      const offers = offersNamed(player, npc);
      if (!offers) return;
      const offer = offers.find((other) => other.spell === spell);
      const state = offer ? stateOf(player, offer) : 'notOffered';
      if (!offer || state !== 'available') refuseDeal(player, 'train', state);
      else if (!hasPlaceFor(player, offer.teaches)) refuseDeal(player, 'train', 'tooManyProfessions');
      else if (copperOf(player) < offer.copper) refuseDeal(player, 'train', 'notEnoughMoney');
      else teach(player, npc, offer);
    },
  },
};
