import { type Item, ItemClass } from '../../../src/atlas/content.ts';
import { hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import { EquipmentSlot } from '../../../src/protocol/constants/items.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { consume, consumeEntry, countOf, refuseItem } from '../characters/inventory.ts';
import { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import type { Intent } from '../spells/cast.ts';
import { WeaponKind } from './weapons.ts';

const Ammunition = { arrow: 2, bullet: 3 };
/** By a weapon's subclass: bow, gun, crossbow. */
const FIRES: Partial<Record<number, number>> = {
  2: Ammunition.arrow,
  3: Ammunition.bullet,
  18: Ammunition.arrow,
};

/** What it has loaded, if that suits the weapon. It may have none left. */
export function ammunitionFor(player: Player, weapon: Item): Item | undefined {
  const loaded = player.world.atlas.find('items', player.get(PlayerField.ammo));
  return loaded?.subclass === FIRES[weapon.subclass] ? loaded : undefined;
}

const launcherOf = ({ caster, spell }: Intent): Item | undefined =>
  caster instanceof Player && hasAttribute(spell, SpellAttribute.ranged)
    ? caster.weapons.ranged?.item
    : undefined;

/** What onlookers see fly. */
export function missileOf(intent: Intent): Item | undefined {
  const weapon = launcherOf(intent);
  if (!weapon || weapon.subclass === WeaponKind.thrown) return weapon;
  return ammunitionFor(intent.caster as Player, weapon);
}

function load(player: Player, entry: number): void {
  player.set(PlayerField.ammo, entry);
  player.world.events.emit('gearChanged', player);
}

export const ammunition: Rules = {
  requests: {
    CMSG_SET_AMMO(player, { item: entry }) {
      const item = player.world.atlas.find('items', entry);
      if (!player.alive) refuseItem(player, 'dead');
      else if (entry === 0) load(player, 0);
      else if (!item || countOf(player, entry) === 0) refuseItem(player, 'itemNotFound');
      else if (item.class !== ItemClass.ammunition) refuseItem(player, 'onlyAmmo');
      else if (player.level < item.requiredLevel) refuseItem(player, 'levelTooLow');
      else load(player, entry);
    },
  },
  spells: {
    checks: [
      (intent) => {
        const weapon = launcherOf(intent);
        if (!weapon || !FIRES[weapon.subclass]) return undefined;
        const missile = missileOf(intent);
        return missile && countOf(intent.caster as Player, missile.id) > 0 ? undefined : 'noAmmo';
      },
    ],
  },
  events: {
    castFinished(intent) {
      const missile = !intent.triggered && missileOf(intent);
      const { caster } = intent;
      if (!missile || !(caster instanceof Player)) return;
      const held = caster.slots[EquipmentSlot.ranged].item;
      if (held?.template === missile) consume(caster, held, 1);
      else consumeEntry(caster, missile.id, 1);
    },
  },
};
