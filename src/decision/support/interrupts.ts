import { type Choice, choose, knownSpells } from '../../../profiles/engine.ts';
import { traitsOf } from '../../atlas/spell-traits.ts';
import { Aura, appliesAura, Effect, Prevention, type Spell } from '../../atlas/spells.ts';
import type { Client } from '../../client/client.ts';
import { canAfford, mustUnshift } from '../../client/spellbook.ts';
import { healthShare, isStunned, isSubdued } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { PowerType } from '../../protocol/constants/objects.ts';
import { encounterOf } from '../battle/encounter.ts';
import { castOf } from '../battle/foes.ts';
import { isPassive } from '../commands/standing-orders.ts';
import type { Mind } from '../memory.ts';
import { roleOf, type Scene } from '../party/briefing.ts';
import type { Interrupt } from '../party/duties.ts';
import { isInSight, situationFor } from './companions.ts';

/** The time that an interrupt needs to reach the server. */
const IN_TIME_MS = 150;
/** What is ready again this soon is not saved for a heal. */
const SOON_BACK_MS = 6000;
/** While every foe has more of its health than this, no heal is to be expected. */
const SOON_HEALED = 0.75;

const isHeal = (spell: Spell | undefined): boolean =>
  !!spell?.effects.some(({ kind, aura }) => kind === Effect.heal || aura === Aura.periodicHeal);

/** Heals are stopped first, unless the operator's tactics name other spells. */
const isPressing = (client: Client, spell: number): boolean =>
  encounterOf(client)?.interrupt?.includes(spell) ?? isHeal(client.atlas.find('spells', spell));

const castsPressing = (client: Client, foe: Unit): boolean =>
  isPressing(client, castOf(client, foe)?.spell ?? 0);

const mayCastPressing = (client: Client, { entry }: Unit): boolean =>
  encounterOf(client)?.interrupt !== undefined ||
  !!client.atlas.find('creatureTactics', entry)?.casts.some(({ spell }) => isPressing(client, spell));

function cooldownOf({ atlas }: Client, { spell: id }: Choice): number {
  const spell = atlas.find('spells', id);
  return spell ? Math.max(spell.cooldownMs, spell.categoryCooldownMs) : 0;
}

/** What would stop a foe's cast before it ends, from where the character stands. */
function answerTo(mind: Mind, foe: Unit): Choice | undefined {
  const { client, profile } = mind;
  const cast = castOf(client, foe);
  if (!cast || isSubdued(client, foe) || isStunned(client.view.self)) return undefined;
  // Only a stun stops what is no spell, such as a shot.
  const isSpell = client.atlas.find('spells', cast.spell)?.prevention === Prevention.silence;
  const choice = choose(profile, ['interrupts'], situationFor(mind, undefined, foe), (own) => {
    const spell = client.atlas.find('spells', own.spell);
    const works = isSpell || (!!spell && appliesAura(spell, Aura.stun));
    return works && Math.max(own.readyAtMs, client.nowMs) + IN_TIME_MS < cast.endsAtMs;
  });
  return choice && isInSight(client, choice.target) ? choice : undefined;
}

/** Whether an attack would spend the energy or rage with which a cast of its target is to be stopped. */
export function starvesInterrupt({ client, profile }: Mind, attack: Spell): boolean {
  const { view, nowMs } = client;
  const foe = attack.powerType === PowerType.mana ? undefined : view.units.get(view.selection);
  if (!foe || !(castOf(client, foe) || (healthShare(foe) < SOON_HEALED && mayCastPressing(client, foe))))
    return false;
  const [interrupt] = knownSpells(profile, 'interrupts', client);
  return (
    interrupt?.powerType === attack.powerType &&
    attack.cost > 0 &&
    !mustUnshift(client, interrupt) &&
    Math.max(view.cooldowns.get(interrupt.id) ?? 0, view.cooldowns.get(-interrupt.category) ?? 0) <= nowMs &&
    !canAfford(client, attack, interrupt.cost)
  );
}

/** Stops the cast that it is told to; with no duties, that of its own target. */
export function chooseInterrupt(mind: Mind, foes: Unit[]): Choice | undefined {
  const { memory, client } = mind;
  const { self, selection } = client.view;
  const duties = memory.party?.duties;
  const guid = duties ? duties.interrupts?.find(({ by }) => by === self.guid)?.foe : selection;
  const foe = foes.find((unit) => unit.guid === guid);
  return foe && answerTo(mind, foe);
}

/** One member for each cast, heals first: whoever will soonest be ready for the next. */
export function shareInterrupts({ minds, briefing }: Scene, foes: Unit[]): Interrupt[] {
  const { client } = minds[0];
  const casting = foes
    .filter((foe) => castOf(client, foe) && !briefing.duties?.controls.some((duty) => duty.foe === foe.guid))
    .sort((a, b) => Number(castsPressing(client, b)) - Number(castsPressing(client, a)));
  if (casting.length === 0) return [];
  const interrupts: Interrupt[] = [];
  // What waits for a pet's next blow cannot be counted on.
  const able = minds.filter(
    (mind) =>
      knownSpells(mind.profile, 'interrupts', mind.client).some((spell) => traitsOf(spell).aim !== 'pet') &&
      !isPassive(mind),
  );
  for (const foe of casting) {
    const isUrgent = castsPressing(client, foe);
    const offers = able.flatMap((mind) => {
      const by = mind.client.view.self.guid;
      if (interrupts.some((duty) => duty.by === by) || (roleOf(mind) === 'healer' && !isUrgent)) return [];
      const choice = answerTo(mind, foe);
      return choice ? { by, cooldownMs: cooldownOf(mind.client, choice) } : [];
    });
    const earlier = briefing.duties?.interrupts?.find((duty) => duty.foe === foe.guid);
    const offer =
      offers.find(({ by }) => by === earlier?.by) ?? offers.sort((a, b) => a.cooldownMs - b.cooldownMs)[0];
    if (!offer) continue;
    const isSaved =
      !isUrgent &&
      offers.length === 1 &&
      offer.cooldownMs > SOON_BACK_MS &&
      foes.some((other) => healthShare(other) < SOON_HEALED) &&
      foes.some((other) => mayCastPressing(client, other) && !isSubdued(client, other));
    if (!isSaved) interrupts.push({ by: offer.by, foe: foe.guid });
  }
  return interrupts;
}
