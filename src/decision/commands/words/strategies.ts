import { type Role, roleOf } from '../../party/briefing.ts';
import { damageRoleOf } from '../../party/roles.ts';
import { type Call, type Command, ifAddressed, sendOnErrand } from '../command.ts';
import { itemsNamed, linkTo } from '../links.ts';
import {
  amendOrders,
  forgetOrders,
  LOOT_POLICIES,
  ordersOf,
  type Strategy,
  setStrategies,
  wants,
} from '../standing-orders.ts';
import { takeStance } from './moving.ts';

const MOST_LOOT_RULES = 100;
const COMBAT: Strategy[] = ['passive', 'aoe', 'cc', 'threat', 'boost', 'conserve mana'];
const PEACE: Strategy[] = ['passive', 'loot', 'gather', 'food', 'buff'];
const STANCES = ['follow', 'stay', 'grind'] as const;
const ROLES = ['tank', 'heal', 'dps'] as const;
const FILLED_BY = { tank: ['warrior', 'paladin', 'druid'], heal: ['priest', 'paladin', 'shaman', 'druid'] };

const wordFor = (role: Role): string => (role === 'healer' ? 'heal' : role === 'tank' ? role : 'dps');

/** `+a,-b,~c`: each name with whether it is to be on, given whether it is. */
const changesIn = (text: string): { name: string; isOn(was: boolean): boolean }[] =>
  text
    .toLowerCase()
    .split(',')
    .map((part) => part.trim())
    .filter((part) => /^[-+~]./.test(part))
    .map((part) => ({
      name: part.slice(1).trim(),
      isOn: (was) => (part[0] === '~' ? !was : part[0] === '+'),
    }));

function change(call: Call, known: Strategy[]): string[] | undefined {
  const { mind, text, by, ask } = call;
  const changes = changesIn(text);
  if (changes.length === 0 && text !== '' && !text.includes('?')) return undefined;
  const unknown: string[] = [];
  let role = roleOf(mind);
  for (const { name, isOn } of changes) {
    const strategy = known.find((each) => each === name);
    const part = known === COMBAT ? ROLES.find((each) => each === name) : undefined;
    const stance = known === PEACE ? STANCES.find((each) => each === name) : undefined;
    if (strategy) setStrategies(mind, { [strategy]: isOn(wants(mind, strategy)) });
    else if (stance) {
      const was = ordersOf(mind).stance === stance;
      if (isOn(was) !== was) takeStance(call, was ? (stance === 'follow' ? 'stay' : 'follow') : stance);
    } else if (!part || (part !== 'dps' && !FILLED_BY[part].includes(mind.profile.class))) unknown.push(name);
    else if (isOn(wordFor(role) === part))
      role = part === 'dps' ? damageRoleOf(mind.profile) : part === 'heal' ? 'healer' : part;
    else if (wordFor(role) === part) role = damageRoleOf(mind.profile);
  }
  if (role !== roleOf(mind)) ask({ type: 'role', by, role });
  // The addon tells the two lists apart by `nc`.
  const first = known === COMBAT ? [wordFor(role)] : ['nc', ordersOf(mind).stance];
  const list = `Strategies: ${[...first, ...known.filter((each) => wants(mind, each))].join(', ')}`;
  return unknown.length > 0 ? [`I have no strategy ${unknown.join(', ')}.`, list] : [list];
}

function setLootRule(call: Call): string | undefined {
  const { mind, text } = call;
  const isWanted = !/^[-!]/.test(text);
  const items = itemsNamed(mind.client.atlas, isWanted ? text : text.slice(1));
  if (items.length === 0) return ifAddressed(call, 'I know no such item.');
  const others = ordersOf(mind).lootRules.filter(({ item }) => !items.some(({ id }) => id === item));
  const lootRules = [...others, ...items.map(({ id }) => ({ item: id, isWanted }))];
  if (lootRules.length > MOST_LOOT_RULES) return `I can remember only ${MOST_LOOT_RULES} items; reset me.`;
  amendOrders(mind, { lootRules });
  return `I will ${isWanted ? 'always' : 'not'} loot ${items.map(linkTo).join(' ')}.`;
}

export const TACTICS: Command[] = [
  {
    words: ['co'],
    takes: '+A,-B,~C,?',
    does: `Adds, removes, toggles and lists its ways in a fight: ${[...ROLES, ...COMBAT].join(', ')}`,
    isHarmless: true,
    run: (call) => change(call, COMBAT),
  },
  {
    words: ['nc'],
    takes: '+A,-B,~C,?',
    does: `The same between fights: ${[...PEACE, ...STANCES].join(', ')}`,
    isHarmless: true,
    run: (call) => change(call, PEACE),
  },
  {
    words: ['reset', 'reset ai'],
    does: 'Forgets every order, and lets the party choose its role',
    run({ mind, by, ask }) {
      forgetOrders(mind);
      amendOrders(mind, { by, isNews: true });
      ask({ type: 'role', by });
      return 'All my orders are forgotten.';
    },
  },
  {
    words: ['add all loot', 'loot'],
    does: 'Loots every corpse in sight that it may, whatever its other orders',
    isHarmless: true,
    run: (call) => sendOnErrand(call, { kind: 'loot' }),
  },
  {
    words: ['ll'],
    takes: `[${LOOT_POLICIES.join('|')}|ITEM|-ITEM]`,
    does: 'Loots everything, only what is of use or green, or greys too; always loots an item, or never',
    run(call) {
      const { mind, text } = call;
      const lootPolicy = LOOT_POLICIES.find((name) => name === text.toLowerCase());
      if (lootPolicy) amendOrders(mind, { lootPolicy });
      else if (text !== '' && text !== '?') return setLootRule(call);
      return `Loot strategy: ${ordersOf(mind).lootPolicy}`;
    },
  },
];
