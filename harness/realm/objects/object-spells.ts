import { GameObjectType } from '../../../src/atlas/content.ts';
import { chanceOfFailedAttempt } from '../../../src/atlas/skill-chances.ts';
import { distance } from '../../../src/atlas/space.ts';
import { Effect, EffectTarget, type SpellEffect } from '../../../src/atlas/spells.ts';
import { GameObjectFlag } from '../../../src/protocol/constants/game-objects.ts';
import { ItemState } from '../../../src/protocol/constants/items.ts';
import { ItemField } from '../../../src/protocol/update-fields.ts';
import { chance } from '../../../src/runtime/random.ts';
import type { CastRefusal } from '../books/deeds.ts';
import type { GameObject } from '../entities/game-object.ts';
import { Player } from '../entities/player.ts';
import { isUnlocked, openItem } from '../loot/containers.ts';
import { closeLoot, lootersOf } from '../loot/looting.ts';
import type { Rules } from '../rules.ts';
import type { Intent } from '../spells/cast.ts';
import type { Impact } from '../spells/effects.ts';
import { openChest } from './chests.ts';
import { type Attempt, attemptOn, opens } from './locks.ts';
import { objectsNear } from './placing.ts';
import { use } from './using.ts';

/** Among the `data` of a spell focus. */
const FocusData = { kind: 0, yards: 1 };
/** The servers look for a focus as far as they can see. */
const FOCUS_SEARCH_YARDS = 100;
/** The servers measure from edge to edge, and take each of the two to be this wide. */
const EDGES_YARDS = 2 * 0.389;

function focusRefusal({ caster, spell }: Intent): CastRefusal | undefined {
  if (!spell.focus || !caster.isPlayer) return undefined;
  const serves = (object: GameObject): boolean => {
    const { type, data } = object.template;
    const isNear = distance(caster, object) <= data[FocusData.yards] + EDGES_YARDS;
    return type === GameObjectType.spellFocus && data[FocusData.kind] === spell.focus && isNear;
  };
  return objectsNear(caster.world, caster, FOCUS_SEARCH_YARDS).some(serves) ? undefined : 'needsFocus';
}

function aimRefusal({ caster, spell, onObject }: Intent): CastRefusal | undefined {
  if (!onObject)
    return spell.effects.some(({ targets }) => targets[0] === EffectTarget.gameObject)
      ? 'badTarget'
      : undefined;
  if (!onObject.cell) return 'badTarget';
  return distance(caster, onObject) <= spell.maxRangeYards + EDGES_YARDS ? undefined : 'outOfRange';
}

function attemptOf(player: Player, intent: Intent, effect: SpellEffect): Attempt | undefined {
  const lock = player.world.atlas.find('locks', (intent.onObject ?? intent.onItem)?.template.lock ?? 0);
  return lock && attemptOn(player, lock, intent, effect);
}

const isBusy = (object: GameObject, player: Player): boolean =>
  object.hasFlag(GameObjectFlag.inUse) || lootersOf(object).some((looter) => looter !== player);

function lockRefusal(intent: Intent, underWay: boolean): CastRefusal | undefined {
  const { caster, spell, onObject, onItem } = intent;
  const effect = spell.effects.find(opens);
  if (!effect) return undefined;
  const locked = onObject ?? onItem;
  if (!locked || !(caster instanceof Player)) return 'badTarget';
  if (!locked.template.lock || (onItem && isUnlocked(onItem))) return 'alreadyOpen';
  if (underWay && onObject && isBusy(onObject, caster)) return 'objectInUse';
  const attempt = attemptOf(caster, intent, effect);
  if (!attempt) return 'badTarget';
  const { skill, level, needed } = attempt;
  if (level < needed) return 'skillTooLow';
  return underWay && skill && chance(caster.world.random, chanceOfFailedAttempt(needed, level))
    ? 'tryAgain'
    : undefined;
}

function openLock({ caster, intent }: Impact, _: number, effect: SpellEffect): void {
  if (!intent || !(caster instanceof Player)) return;
  const { onObject, onItem, item } = intent;
  closeLoot(caster);
  const { skill, needed = 0 } = attemptOf(caster, intent, effect) ?? {};
  if (skill && !item && !onObject?.loot && !onObject?.openers.has(caster.guid)) {
    onObject?.openers.add(caster.guid);
    caster.world.events.emit('lockOpened', caster, skill, needed);
  }
  if (onItem) {
    onItem.setFlag(ItemField.flags, ItemState.unlocked, true);
    openItem(caster, onItem);
  } else if (onObject?.cell) {
    use(caster, onObject);
    if (onObject.template.type === GameObjectType.chest) openChest(caster, onObject);
  }
}

/** Spells that are cast on an object, that open a lock, or that need an object near. */
export const objectSpells: Rules = {
  spells: {
    checks: [focusRefusal, aimRefusal, lockRefusal],
    effects: { [Effect.openLock]: openLock, [Effect.openLockWithItem]: openLock },
  },
};
