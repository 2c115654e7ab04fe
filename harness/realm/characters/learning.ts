import { allows, ItemClass, type Talent } from '../../../src/atlas/content.ts';
import { isProfession } from '../../../src/atlas/professions.ts';
import { comingWithSkills } from '../../../src/atlas/skill-spells.ts';
import { Effect, EffectTarget, type Spell } from '../../../src/atlas/spells.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { hasEffect } from '../spells/traits.ts';
import { curriculumOf } from './curriculum.ts';

export const FIRST_TALENT_LEVEL = 10;

/** Whether it has learnt a spell, even if a higher rank has since taken its place. */
export const knows = (player: Player, spell: number): boolean =>
  player.spells.has(spell) || player.outgrown.has(spell);

export const spellsOf = ({ spells, world }: Player): Spell[] =>
  Array.from(spells, (id) => world.atlas.find('spells', id)).filter((spell) => spell !== undefined);

/** Whether its race and class may learn a spell. */
export function suits({ world, identity }: Player, spell: number): boolean {
  const abilities = curriculumOf(world.atlas).abilities.get(spell);
  return (
    !abilities ||
    abilities.some(({ races, classes }) => allows(races, identity.race) && allows(classes, identity.class))
  );
}

export const pointsIn = (player: Player, { ranks }: Talent): number =>
  ranks.findLastIndex((spell) => knows(player, spell)) + 1;

export const talentsOf = ({ world, identity }: Player): Talent[] =>
  world.atlas.table('talents').filter(({ classes }) => allows(classes, identity.class));

export function countTalentPoints(player: Player): void {
  const spent = talentsOf(player).reduce((points, talent) => points + pointsIn(player, talent), 0);
  player.set(PlayerField.talentPoints, Math.max(0, player.level - FIRST_TALENT_LEVEL + 1 - spent));
}

function sendProficiency(player: Player, itemClass: number): void {
  const subclassMask = spellsOf(player)
    .filter((spell) => spell.equipment?.class === itemClass && hasEffect(spell, Effect.proficiency))
    .reduce((mask, { equipment }) => mask | (equipment?.subclasses ?? 0), 0);
  if (subclassMask !== 0)
    player.send('SMSG_SET_PROFICIENCY', { itemClass, subclassMask: subclassMask >>> 0 });
}

/** The spells that come with one, or that it teaches when cast. */
export const taughtBy = (spell: Spell | undefined): number[] =>
  spell?.effects.flatMap(({ kind, targets, triggerSpell }) =>
    kind === Effect.learnSpell && targets[0] !== EffectTarget.pet && triggerSpell !== 0 ? triggerSpell : [],
  ) ?? [];

function forget(player: Player, spell: number): void {
  if (player.spells.delete(spell) || player.outgrown.delete(spell))
    player.send('SMSG_REMOVED_SPELL', { spell });
}

function add(player: Player, id: number, underWay: Set<number>): void {
  if (knows(player, id) || underWay.has(id)) return;
  underWay.add(id);
  const { atlas } = player.world;
  const { talents, previous, successors } = curriculumOf(atlas);
  const [ranks, before] = [talents.get(id)?.ranks, previous.get(id)];
  if (ranks) for (const lower of ranks.slice(0, ranks.indexOf(id))) forget(player, lower);
  else if (before) add(player, before, underWay);

  const replaced = [...player.spells].filter((other) => successors.get(other) === id);
  for (const oldSpell of replaced) {
    player.spells.delete(oldSpell);
    player.outgrown.add(oldSpell);
    player.send('SMSG_SUPERCEDED_SPELL', { oldSpell, newSpell: id });
  }
  player.spells.add(id);
  const spell = atlas.find('spells', id);
  const wields = spell && hasEffect(spell, Effect.proficiency) && spell.equipment;
  if (wields) sendProficiency(player, wields.class);
  if (wields || spell?.effects.some(({ kind, misc }) => kind === Effect.skill && isProfession(misc))) {
    for (const further of comingWithSkills(atlas, player.identity.race, player.identity.class, [id]))
      add(player, further, underWay);
  }
  for (const further of [...taughtBy(spell), ...(spell?.brings ?? [])]) add(player, further, underWay);
  if (replaced.length === 0) player.send('SMSG_LEARNED_SPELL', { spell: id });
}

function takeStock(player: Player): void {
  countTalentPoints(player);
  player.world.events.emit('spellsChanged', player);
}

/** As on the servers, a spell brings its lower ranks, while a talent's rank takes their place. */
export function learn(player: Player, ...spells: number[]): void {
  for (const spell of spells) add(player, spell, new Set());
  takeStock(player);
}

export function unlearn(player: Player, spell: number): void {
  forget(player, spell);
  takeStock(player);
}

/** Gives back what a stored character knew, and no more. */
export function recall(player: Player, spells: number[]): void {
  const { successors } = curriculumOf(player.world.atlas);
  const known = new Set(spells);
  for (const spell of known)
    (known.has(successors.get(spell) ?? 0) ? player.outgrown : player.spells).add(spell);
  takeStock(player);
}

export const learning: Rules = {
  spells: {
    effects: {
      [Effect.learnSpell](impact, points, effect) {
        const { target } = impact;
        if (target instanceof Player) learn(target, effect.triggerSpell);
        else target.world.spellTables.effects.get(Effect.learnPetSpell)?.(impact, points, effect);
      },
    },
  },
  events: {
    arrived(player) {
      for (const itemClass of [ItemClass.weapon, ItemClass.armor]) sendProficiency(player, itemClass);
    },
  },
};
