import { Aura, hasAttribute, type Spell, SpellAttribute } from '../../../src/atlas/spells.ts';
import { suits } from '../combat/weapons.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { putOn, type Rolled, settleAuras, takeOff } from './auras.ts';
import { formRefusal } from './form-checks.ts';
import { pointsOf } from './points.ts';

const hasAuras = ({ effects }: Spell): boolean => effects.some(({ aura }) => aura !== 0);
const modifiesSpells = ({ effects }: Spell): boolean =>
  effects.some(({ aura }) => aura === Aura.flatModifier || aura === Aura.percentModifier);

const rolledOf = (unit: Unit, spell: Spell): Rolled[] =>
  spell.effects
    .filter(({ aura }) => aura !== 0)
    .map((effect) => ({ effect, points: pointsOf(unit, spell, effect) }));

/** Leaves alone those that it has already, unless a level or a talent has changed what they are worth. */
function keepOnly(unit: Unit, spells: Spell[]): void {
  const unclaimed = new Set(unit.passives);
  let changes = 0;
  for (const spell of spells) {
    const rolled = rolledOf(unit, spell);
    const held = unit.passives.find((aura) => aura.spell === spell && unclaimed.has(aura));
    if (held?.parts.every(({ points }, index) => points === rolled[index].points)) unclaimed.delete(held);
    else {
      putOn(unit, unit, spell, rolled, { list: 'passives' });
      changes++;
    }
  }
  for (const aura of unclaimed) takeOff(aura, 'removed');
  if (changes + unclaimed.size > 0) settleAuras(unit);
}

/** Those that change other spells go first. */
const inOrder = (spells: Spell[]): Spell[] =>
  spells.filter(hasAuras).sort((a, b) => Number(modifiesSpells(b)) - Number(modifiesSpells(a)));

export function setPassives(unit: Unit, ids: number[]): void {
  keepOnly(unit, inOrder(ids.flatMap((id) => unit.world.atlas.find('spells', id) ?? [])));
}

/** Notes the best rank of each passive that a character knows, and what its gear gives. */
export function choosePassives(player: Player, known: Spell[]): void {
  const { gear, world } = player;
  const best = new Map<number, Spell>();
  for (const spell of known) {
    if (hasAttribute(spell, SpellAttribute.passive) && spell.rank >= (best.get(spell.firstRank)?.rank ?? 0))
      best.set(spell.firstRank, spell);
  }
  const worn = gear.spells.flatMap((id) => world.atlas.find('spells', id) ?? []);
  player.passiveSpells = inOrder([...best.values(), ...worn]).filter(
    (spell) => !spell.equipment || gear.items.some((item) => suits(spell, item)),
  );
}

/** Puts on those that its form allows. */
export function refreshPassives(player: Player): void {
  keepOnly(
    player,
    player.passiveSpells.filter((spell) => spell.forms === 0 || !formRefusal(player, spell)),
  );
}

export const passives: Rules = {
  events: {
    formChanged(unit) {
      if (unit instanceof Player && unit.passiveSpells.some(({ forms }) => forms !== 0))
        refreshPassives(unit);
    },
  },
};
