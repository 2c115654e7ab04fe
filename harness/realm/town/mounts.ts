import { isShifted } from '../../../src/atlas/spell-traits.ts';
import { Aura, appliesAura, Form, hasAttribute } from '../../../src/atlas/spells.ts';
import { MovementFlag } from '../../../src/protocol/constants/movement.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { CastRefusal } from '../books/deeds.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { needsSky } from '../spells/aura-index.ts';
import { removeAuras } from '../spells/auras.ts';
import type { Intent } from '../spells/cast.ts';

const CASTABLE_MOUNTED = [0, 0x1000000] as const;
/** Among a spell's `auraInterruptFlags`. */
const EndedBy = { swimming: 0x80, mounting: 0x20000 };
const HEAD_YARDS = 2;
const ROOF_YARDS = 20;

export const isMounted = (unit: Unit): boolean => unit.hasAura(Aura.mounted);

export function dismount(unit: Unit): void {
  if (isMounted(unit)) removeAuras(unit, ({ spell }) => appliesAura(spell, Aura.mounted));
}

/** The atlas does not mark rooms, so any roof overhead makes one. */
const isIndoors = ({ world, map, x, y, z }: Unit): boolean =>
  !world.physics.lineOfSight(map, { x, y, z: z + HEAD_YARDS }, { x, y, z: z + ROOF_YARDS });

const isInDungeon = ({ world, map }: Unit): boolean => world.atlas.find('maps', map)?.kind === 'dungeon';

const isSwimming = ({ mover }: Player): boolean => ((mover?.report.flags ?? 0) & MovementFlag.swimming) !== 0;

/** CMaNGOS refuses a rider's cast, where vMaNGOS dismounts it. */
function refusalOf({ caster, spell, triggered }: Intent): CastRefusal | undefined {
  if (!(caster instanceof Player) || triggered) return undefined;
  if (needsSky(spell) && isIndoors(caster)) return 'onlyOutdoors';
  if (isMounted(caster) && !hasAttribute(spell, CASTABLE_MOUNTED)) return 'mounted';
  if (!appliesAura(spell, Aura.mounted)) return undefined;
  if (isSwimming(caster)) return 'onlyAboveWater';
  if (isInDungeon(caster)) return 'noMountsHere';
  return isShifted(caster.world.atlas, caster.form) || caster.form === Form.moonkin
    ? 'shapeshifted'
    : undefined;
}

export const mounts: Rules = {
  spells: {
    checks: [refusalOf],
    auras: {
      [Aura.mounted]: {
        applied({ bearer, spell: mount }, { effect }) {
          removeAuras(
            bearer,
            ({ spell }) => spell !== mount && (spell.auraInterruptFlags & EndedBy.mounting) !== 0,
          );
          bearer.set(
            UnitField.mountDisplayId,
            bearer.world.atlas.find('creatures', effect.misc)?.displayId ?? 0,
          );
          bearer.record({ kind: 'mounted', spell: mount.id });
        },
        removed({ bearer, spell }) {
          bearer.set(UnitField.mountDisplayId, 0);
          bearer.record({ kind: 'dismounted', spell: spell.id });
        },
      },
    },
  },
  events: {
    arrived(player) {
      if (isInDungeon(player)) dismount(player);
    },
    moved(player) {
      if (isSwimming(player))
        removeAuras(player, ({ spell }) => (spell.auraInterruptFlags & EndedBy.swimming) !== 0);
    },
    pulse(player) {
      if (player.auraIndex?.outdoorsOnly && isIndoors(player)) {
        removeAuras(player, ({ spell }) => needsSky(spell));
      }
    },
  },
};
