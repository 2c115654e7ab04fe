import { CreatureRank } from '../../../src/atlas/content.ts';
import {
  chanceOfFailedAttempt,
  chanceOfSkinningPoint,
  ProfessionSkill,
  skillToSkin,
} from '../../../src/atlas/professions.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { chance } from '../../../src/runtime/random.ts';
import { skillOf } from '../combat/skills.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import { MELEE_RANGE_YARDS } from '../entities/unit.ts';
import { leaveOnCorpse, searchCorpse } from '../loot/corpses.ts';
import { lootFor } from '../loot/loot.ts';
import type { Rules } from '../rules.ts';
import type { Impact } from '../spells/effects.ts';
import type { CastCheck } from '../spells/spell-rules.ts';
import { hasEffect } from '../spells/traits.ts';
import { skillWithBonuses, tryForPoint } from './progress.ts';

const { skinning: SKILL } = ProfessionSkill;
const NOT_ELITE: number[] = [CreatureRank.normal, CreatureRank.rare];

const refusalOf: CastCheck = ({ caster, spell, target }, underWay) => {
  if (!hasEffect(spell, Effect.skin)) return undefined;
  if (!(caster instanceof Player && target instanceof Creature && target.cell)) return 'badTarget';
  if (caster.yardsTo(target) > MELEE_RANGE_YARDS) return 'outOfRange';
  // CMaNGOS sets the flag only once a corpse is empty.
  if (!(target.get(UnitField.flags) & UnitFlag.skinnable)) return 'targetUnskinnable';
  const [needed, skill] = [skillToSkin(target.level), skillWithBonuses(caster, SKILL)];
  if (needed > skill) return 'skillTooLow';
  return underWay && chance(caster.world.random, chanceOfFailedAttempt(needed, skill))
    ? 'tryAgain'
    : undefined;
};

/** What is left in the window stays on the corpse, for the skinner. */
function skin({ caster, target }: Impact): void {
  if (!(caster instanceof Player && target instanceof Creature)) return;
  const { id, rank, skinningLoot = 0 } = target.template;
  const loot = lootFor(caster, caster.world.atlas.find('skinningLoot', skinningLoot));
  target.setFlag(UnitField.flags, UnitFlag.skinnable, false);
  target.isSkinned = true;
  target.tap(caster.guid);
  caster.record({ kind: 'skinned', target: target.guid, entry: id });
  tryForPoint(
    caster,
    SKILL,
    chanceOfSkinningPoint(target.level, !NOT_ELITE.includes(rank), skillOf(caster, SKILL)),
  );
  leaveOnCorpse(target, loot);
  searchCorpse(caster, target, loot, 'pickpocketing');
}

export const skinning: Rules = {
  spells: { checks: [refusalOf], effects: { [Effect.skin]: skin } },
  events: {
    corpseEmptied(corpse) {
      if (corpse.template.skinningLoot && !corpse.isSkinned)
        corpse.setFlag(UnitField.flags, UnitFlag.skinnable, true);
    },
  },
};
