import { PartyResult } from '../../../src/protocol/constants/group.ts';
import { openArena } from '../arena.ts';

const NAMES = ['Alda', 'Bren', 'Cora', 'Dain', 'Edda', 'Finn', 'Gwen'];

/** So many warriors side by side, of whom the first `grouped` are in a group. */
export async function openCompany(count, { grouped = count, ...options } = {}) {
  const arena = await openArena(options);
  const names = NAMES.slice(0, count);
  const players = names.map((name) => arena.join('warrior', name));
  const spot = arena.ahead(players[0], 0);
  for (const name of names.slice(1)) arena.stage.teleport(name, { ...spot, facing: players[0].facing });
  if (grouped > 1) arena.stage.group(names.slice(0, grouped));
  arena.run(1000);
  return { arena, stage: arena.stage, players };
}

export function resultOf(heard) {
  const { result } = heard.findLast(({ name }) => name === 'SMSG_PARTY_COMMAND_RESULT') ?? {};
  return Object.keys(PartyResult).find((name) => PartyResult[name] === result);
}

export const invite = (host, name) => resultOf(host.ask('CMSG_GROUP_INVITE', { name }));
