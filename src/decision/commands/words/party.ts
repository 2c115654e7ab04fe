import type { Client } from '../../../client/client.ts';
import { giveLead, leadsGroup, leaveGroup } from '../../../client/group-actions.ts';
import { memberOf } from '../../../client/observe/group.ts';
import { lookUp } from '../../../client/who.ts';
import { PARTY_SIZE } from '../../../protocol/constants/group.ts';
import { dungeonNamed, dungeonsOf } from '../../dungeon/directory.ts';
import type { Role } from '../../party/briefing.ts';
import type { Player } from '../../party/requests.ts';
import { type Call, type Command, ifAddressed, mayOrder } from '../command.ts';
import { rolesNamed } from '../parse.ts';
import { amendOrders } from '../standing-orders.ts';

/** The player takes one place. */
const MOST_ROLES = PARTY_SIZE - 1;

/** The server is asked about a player who is neither in sight nor in the group. */
export const levelOf = (client: Client, { guid, name }: Player): number | undefined =>
  client.view.units.get(guid)?.level || memberOf(client.view, guid)?.level || lookUp(client, name)?.level;

function summon({ mind, by, ask }: Call, wish: { roles?: Role[]; dungeon?: number }): undefined {
  ask({ type: 'summon', by, level: levelOf(mind.client, by) ?? 1, ...wish });
}

// With PlayerCommands on, a server takes a line that begins with one "!" for itself. The other forms get through.
const inAnyForm = (word: string): string[] => [`!${word}`, `!!${word}`, word];

export const PARTY: Command[] = [
  {
    words: inAnyForm('group'),
    takes: '[ROLES]',
    does: 'Brings you a party, or bots in those roles: tank, heal, dps, melee, ranged',
    isFor: 'anybody',
    isForOne: true,
    run(call) {
      const words = call.text.toLowerCase().match(/[^\s,]+/g) ?? [];
      // Damage dealers of either kind take turns.
      const roles = words.map((word, index) => rolesNamed(word)[word.startsWith('dps') ? index % 2 : 0]);
      if (roles.length <= MOST_ROLES && roles.every(Boolean))
        return summon(call, roles.length > 0 ? { roles } : {});
      return ifAddressed(call, `Name up to ${MOST_ROLES} roles, of tank, heal, dps, melee and ranged.`);
    },
  },
  {
    words: inAnyForm('run'),
    takes: 'DUNGEON',
    does: 'Brings you a party for that dungeon',
    isFor: 'anybody',
    isForOne: true,
    run(call) {
      const { atlas } = call.mind.client;
      const dungeon = call.text === '' ? undefined : dungeonNamed(atlas, call.text);
      if (dungeon) return summon(call, { dungeon: dungeon.map });
      const names = dungeonsOf(atlas).map(({ name }) => name);
      return ifAddressed(call, `I know these dungeons: ${names.join(', ') || 'none'}.`);
    },
  },
  {
    words: ['lead'],
    does: 'Has the tank lead the way through the dungeon, until you say follow',
    isHarmless: true,
    run({ mind, by, ask }) {
      amendOrders(mind, { stance: 'follow', post: undefined, recalledAtMs: undefined });
      ask({ type: 'lead', by });
      return undefined;
    },
  },
  {
    words: ['leave'],
    does: 'Leaves the group, and goes back to its own life',
    run: ({ by, ask }) => void ask({ type: 'leave', by }),
  },
  {
    words: ['give leader'],
    does: 'Makes you the leader, if it is that',
    run(call) {
      const { client } = call.mind;
      if (!leadsGroup(client.view) || !memberOf(client.view, call.by.guid))
        return ifAddressed(call, 'I do not lead a group that you are in.');
      giveLead(client, call.by.guid);
      return 'You lead.';
    },
  },
  {
    words: ['logout'],
    does: 'Leaves the group, and logs out for 30 minutes',
    run({ mind, by, ask }) {
      const { client } = mind;
      // At an inn a logout takes no time, and vMaNGOS would keep its seat in the group.
      if (client.view.group) leaveGroup(client);
      // A stranger could have every bot off the realm, four at a time.
      ask({ type: mayOrder(mind, by, 'trusted') ? 'logout' : 'leave', by });
      return undefined;
    },
  },
];
