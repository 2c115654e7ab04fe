import { Effect } from '../../../src/atlas/spells.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { revive } from '../characters/death.ts';
import { countOf } from '../characters/inventory.ts';
import { Player } from '../entities/player.ts';
import { teleport } from '../movement/orders.ts';
import type { Rules } from '../rules.ts';
import { requestCast } from '../spells/casting.ts';
import type { Impact } from '../spells/effects.ts';

/** The aura of each soulstone, and the spell that it leaves to the dead. */
const SOULSTONES: Partial<Record<number, number>> = {
  20707: 3026,
  20762: 20758,
  20763: 20759,
  20764: 20760,
  20765: 20761,
};
const REINCARNATION = { passive: 20608, spell: 21169 };

interface Vitals {
  health: number;
  mana: number;
}

/** An offer that stands until it is answered, or the character lives again. */
export interface Resurrection extends Vitals {
  caster: Guid;
  at: Pose;
}

const percentOf = (player: Player, percent: number): Vitals => ({
  health: Math.floor((player.maxHealth * percent) / 100),
  mana: Math.floor((player.maxPower(PowerType.mana) * percent) / 100),
});

function raise(player: Player, { health, mana }: Vitals): void {
  player.record({ kind: 'resurrected', place: player.place });
  revive(player);
  player.health = Math.max(1, health);
  player.setPower(PowerType.mana, mana);
  player.setPower(PowerType.energy, player.maxPower(PowerType.energy));
}

function offer({ caster, intent }: Impact, vitalsOf: (player: Player) => Vitals): void {
  const player = intent?.target;
  if (!(player instanceof Player) || player.alive || player.resurrection) return;
  const at = { ...caster.place, facing: player.facing };
  player.resurrection = { ...vitalsOf(player), caster: caster.guid, at };
  player.send('SMSG_RESURRECT_REQUEST', { caster: caster.guid, name: '', sickness: false, delayed: true });
}

function reincarnationOf(player: Player): number {
  const { atlas, nowMs } = player.world;
  const spell = player.spells.has(REINCARNATION.passive) && atlas.find('spells', REINCARNATION.spell);
  if (!spell || nowMs < (player.readyAtMs?.get(-spell.category) ?? 0)) return 0;
  return (spell.reagents ?? []).every(({ id, count }) => countOf(player, id) >= count) ? spell.id : 0;
}

/** Coming back to life by a spell: another's, a soulstone's or a shaman's own. */
export const resurrection: Rules = {
  requests: {
    CMSG_RESURRECT_RESPONSE(player, { caster, accepted }) {
      const offered = player.resurrection;
      if (!accepted) player.resurrection = undefined;
      else if (offered?.caster === caster) {
        teleport(player, offered.at);
        raise(player, offered);
      }
    },
    CMSG_SELF_RES(player) {
      const spell = player.world.atlas.find('spells', player.get(PlayerField.selfResurrectSpell));
      player.set(PlayerField.selfResurrectSpell, 0);
      if (spell) requestCast({ caster: player, spell, target: player });
    },
  },
  events: {
    died(player) {
      if (!(player instanceof Player)) return;
      const stone = player.auras.map(({ spell }) => SOULSTONES[spell.id]).find(Boolean);
      player.set(PlayerField.selfResurrectSpell, stone ?? reincarnationOf(player));
    },
  },
  spells: {
    effects: {
      [Effect.resurrect]: (impact, percent) => offer(impact, (player) => percentOf(player, percent)),
      [Effect.resurrectFlat]: (impact, health, { misc: mana }) => offer(impact, () => ({ health, mana })),
      // Points below zero are an amount of health; above, a percentage.
      [Effect.selfResurrect]({ caster }, points, { misc: mana }) {
        if (!(caster instanceof Player) || caster.alive) return;
        raise(caster, points < 0 ? { health: -points, mana } : percentOf(caster, points));
      },
    },
  },
};
