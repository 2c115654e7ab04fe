import { ProfessionSkill, professionsOf, recipesOf } from '../../../src/atlas/professions.ts';
import { Effect, RECENTLY_BANDAGED } from '../../../src/atlas/spells.ts';
import { consume, store } from '../characters/inventory.ts';
import { Player } from '../entities/player.ts';
import { lootFor } from '../loot/loot.ts';
import { openLoot } from '../loot/looting.ts';
import type { Rules } from '../rules.ts';
import { bestow, type Impact } from '../spells/effects.ts';
import type { CastCheck } from '../spells/spell-rules.ts';
import { hasEffect } from '../spells/traits.ts';
import { practiseAt } from './progress.ts';

const BANDAGE = 16;

const namesItem: CastCheck = ({ spell, onItem }) => {
  if (hasEffect(spell, Effect.enchant) && !onItem?.slot) return 'itemGone';
  const isFit = onItem?.slot && onItem.template.disenchantLoot;
  return hasEffect(spell, Effect.disenchant) && !isFit ? 'cannotBeDisenchanted' : undefined;
};

function enchant({ caster, intent }: Impact, _: number, { misc }: { misc: number }): void {
  const item = intent?.onItem;
  if (!item || !(caster instanceof Player)) return;
  item.enchantment = misc;
  caster.record({ kind: 'enchanted', item: item.template.id, enchantment: misc });
  caster.world.events.emit('gearChanged', caster);
}

/** The item goes when the window closes, and what was not taken is put in the bags then. */
function disenchant({ caster, intent }: Impact): void {
  const item = intent?.onItem;
  if (!item || !(caster instanceof Player)) return;
  const { atlas } = caster.world;
  const colours = professionsOf(atlas).get(ProfessionSkill.enchanting)?.disenchanting;
  if (colours) practiseAt(caster, ProfessionSkill.enchanting, colours);
  caster.record({ kind: 'disenchanted', item: item.template.id });
  const loot = lootFor(caster, atlas.find('disenchantLoot', item.template.disenchantLoot ?? 0));
  const closed = (): void => {
    // Selling or mailing it in the meantime forfeits the rest.
    if (!item.slot) return;
    for (const stack of loot.stacks) if (stack) store(caster, stack.item, stack.count, 'looted');
    consume(caster, item, item.count);
  };
  openLoot(caster, { source: item, loot, type: 'pickpocketing', closed });
}

/** What recipes add to the usual rules of a spell, which see to reagents, tools, foci and new items. */
export const crafting: Rules = {
  spells: {
    checks: [namesItem],
    effects: { [Effect.enchant]: enchant, [Effect.disenchant]: disenchant },
  },
  events: {
    castFinished({ caster, spell, item, target }) {
      if (!(caster instanceof Player)) return;
      if (spell.mechanic === BANDAGE && target) bestow(target, RECENTLY_BANDAGED, undefined, caster);
      const recipe = !item && recipesOf(caster.world.atlas).get(spell.id);
      if (!recipe) return;
      if (recipe.product) caster.record({ kind: 'crafted', spell: spell.id, item: recipe.product.item });
      practiseAt(caster, recipe.skill, recipe);
    },
  },
};
