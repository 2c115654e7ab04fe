import { pointOf } from '../../../atlas/space.ts';
import { traitsOf } from '../../../atlas/spell-traits.ts';
import { hasAttribute, type Spell, SpellAttribute } from '../../../atlas/spells.ts';
import type { Cast } from '../../../client/actions.ts';
import type { Client } from '../../../client/client.ts';
import { petOf } from '../../../client/pet.ts';
import { isAttackable, locate, yardsTo } from '../../../client/units.ts';
import { nameOf } from '../../../client/who.ts';
import type { Unit } from '../../../client/world-view.ts';
import { MARKS, type Mark } from '../../../protocol/constants/group.ts';
import { bestOf } from '../../upkeep/scores.ts';
import { type Call, type Command, notUnderstood, selectionOf, sendOnErrand } from '../command.ts';
import { meantBy } from '../links.ts';
import { amendOrders, isPassive, ordersOf, setStrategies, wants } from '../standing-orders.ts';

const LONGEST_HOLD_SECONDS = 60;
const NO_ENEMY = 'Select an enemy first.';

export const titleOf = ({ atlas, view }: Client, { guid, entry }: Unit): string | undefined =>
  atlas.find('creatures', entry)?.name ?? nameOf(view, guid);

/** A bot is never set on a player, nor on a player's pet. */
const mayBeAttacked = ({ atlas, view }: Client, unit: Unit): boolean =>
  unit.entry !== 0 &&
  unit.health > 0 &&
  isAttackable(unit.flags) &&
  atlas.attitude(view.self.factionTemplate, unit.factionTemplate) !== 'friendly';

function enemyOf(call: Call): Unit | undefined {
  const unit = selectionOf(call);
  return unit && mayBeAttacked(call.mind.client, unit) ? unit : undefined;
}

function sendIn({ mind }: Call, target: Unit | undefined): void {
  setStrategies(mind, { passive: false });
  amendOrders(mind, {
    target: target?.guid,
    recalledAtMs: undefined,
    pull: undefined,
    errands: [],
    isNews: true,
  });
}

export const activeSpellsOf = ({ atlas, view }: Client): Spell[] =>
  [...view.bestRanks.values()].flatMap((id) => {
    const spell = atlas.find('spells', id);
    return spell && !hasAttribute(spell, SpellAttribute.passive) ? spell : [];
  });

function unitNamed({ mind, by }: Call, name: string): Unit | undefined {
  const { client } = mind;
  const { view } = client;
  const wanted = name.toLowerCase();
  if (wanted === 'me' || wanted === by.name.toLowerCase()) return locate(client, by.guid);
  const own = mind.memory.party?.members.find(({ guid }) => guid === view.self.guid)?.name;
  if (wanted === 'self' || wanted === own?.toLowerCase()) return view.self;
  const named = [...view.units.values()].filter((unit) => titleOf(client, unit)?.toLowerCase() === wanted);
  return bestOf(named, (unit) => -yardsTo(client, unit));
}

/** Whom a spell is for, going by what it does and whom the speaker has named or selected. */
function aimOf(call: Call, spell: Spell, named: Unit | undefined): Unit | undefined {
  const { client } = call.mind;
  const { aim } = traitsOf(spell);
  const chosen = named ?? selectionOf(call);
  if (aim === 'pet') return petOf(client.view);
  if (aim === 'enemy' || aim === 'ground')
    return chosen && mayBeAttacked(client, chosen) ? chosen : undefined;
  if (aim !== 'friend' && aim !== 'either') return client.view.self;
  const isFriend =
    chosen && client.atlas.attitude(client.view.self.factionTemplate, chosen.factionTemplate) === 'friendly';
  if (isFriend || (aim === 'either' && chosen && mayBeAttacked(client, chosen))) return chosen;
  return named ? undefined : client.view.self;
}

/** `item` is the one whose spell it is. */
export function orderCast(call: Call, spell: Spell, named?: Unit, item?: Cast['item']): string | undefined {
  const target = aimOf(call, spell, named);
  if (!target) return `Select a fitting target for ${spell.name}.`;
  const at = traitsOf(spell).aim === 'ground' ? pointOf(target) : undefined;
  const cast = { spell: spell.id, target: target.guid, item, at };
  return sendOnErrand(call, { kind: 'cast', cast }, { isPressing: true });
}

const marking =
  (words: string, key: 'killMark' | 'controlMark') =>
  ({ mind, text }: Call): string | string[] => {
    const icon = MARKS.indexOf(text.toLowerCase() as Mark);
    if (icon !== -1) amendOrders(mind, { [key]: icon });
    else if (text !== '' && text !== '?') return `I know the icons ${MARKS.join(', ')}.`;
    const orders = ordersOf(mind);
    const reply = `${words}: ${MARKS[orders[key]]}`;
    // The addon asks for both with one question.
    return icon === -1 && key === 'killMark' ? [reply, `rti cc: ${MARKS[orders.controlMark]}`] : reply;
  };

export const FIGHTING: Command[] = [
  {
    words: ['attack', 'attack my target'],
    does: 'Attacks what you have selected',
    isHarmless: true,
    run(call) {
      const enemy = enemyOf(call);
      if (!enemy && !isPassive(call.mind)) return NO_ENEMY;
      sendIn(call, enemy);
      return 'Attacking';
    },
  },
  {
    words: ['pull', 'pull my target'],
    does: 'Draws what you have selected back to where it stands. Said to the group, it is for the tank',
    isHarmless: true,
    run(call) {
      const { mind, isAddressed } = call;
      const { self } = mind.client.view;
      const bots = mind.memory.party?.members.filter(({ isBot }) => isBot) ?? [];
      const puller = bots.find(({ role }) => role === 'tank') ?? bots.find(({ role }) => role !== 'healer');
      const isPuller = isAddressed || (puller ?? bots.at(0))?.guid === self.guid;
      const enemy = enemyOf(call);
      if (!enemy) return isPuller ? NO_ENEMY : undefined;
      sendIn(call, undefined);
      const target = isPuller ? enemy.guid : undefined;
      amendOrders(mind, { pull: { camp: pointOf(self), atMs: mind.client.nowMs, target } });
      return isPuller ? 'Pulling' : undefined;
    },
  },
  {
    words: ['rti'],
    takes: '[ICON]',
    does: 'Sets or tells the mark to kill first',
    isHarmless: true,
    run: marking('rti', 'killMark'),
  },
  {
    words: ['rti cc'],
    takes: '[ICON]',
    does: 'Sets or tells the mark to put out of the fight',
    isHarmless: true,
    run: marking('rti cc', 'controlMark'),
  },
  {
    words: ['cast'],
    takes: 'SPELL [on NAME]',
    does: 'Casts its best rank: on NAME, on what you have selected, or on itself',
    run(call) {
      const known = activeSpellsOf(call.mind.client);
      const spellIn = (text: string): Spell | undefined => meantBy(text, 'spell', known, (spell) => spell)[0];
      const [, before = '', name] = /^(.+) on (.+)$/i.exec(call.text) ?? [];
      const isAimed = spellIn(before) !== undefined;
      const spell = spellIn(isAimed ? before : call.text);
      if (!spell) return notUnderstood(call, 'I do not know that spell.');
      const named = isAimed ? unitNamed(call, name) : undefined;
      return isAimed && !named ? 'I see nobody of that name.' : orderCast(call, spell, named);
    },
  },
  {
    words: ['wait for attack time'],
    takes: 'SECONDS',
    does: 'Lets each fight run that long before it attacks',
    isHarmless: true,
    run({ mind, text }) {
      const seconds = /^\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN;
      if (!(seconds <= LONGEST_HOLD_SECONDS)) return `Give me 0 to ${LONGEST_HOLD_SECONDS} seconds.`;
      amendOrders(mind, { holdMs: seconds * 1000 });
      return `I will wait ${seconds} s before I attack.`;
    },
  },
  {
    words: ['max dps'],
    does: 'Stops minding its threat and its mana, and uses its cooldowns',
    isHarmless: true,
    run({ mind }) {
      setStrategies(mind, { threat: false, 'conserve mana': false, boost: true });
      amendOrders(mind, { holdMs: undefined });
      return 'Holding nothing back.';
    },
  },
  {
    words: ['save mana'],
    takes: '[on|off|LEVEL|?]',
    does: 'Spends less mana on attacks. Level 1 is off',
    isHarmless: true,
    run({ mind, text }) {
      if (text !== '?') setStrategies(mind, { 'conserve mana': !/^(off|0|1)$/i.test(text) });
      return `Mana save level: ${wants(mind, 'conserve mana') ? 2 : 1}`;
    },
  },
];
