import { z } from 'zod';
import { obstaclesTo, weaknessesOf } from '../../../../actors/party/hand-picked.ts';
import type { Party } from '../../../../actors/party/party.ts';
import { summaryOfParty } from '../../../../actors/party/party-summary.ts';
import { dungeonNamed } from '../../../decision/dungeon/directory.ts';
import { castRoles } from '../../../decision/party/roles.ts';
import { badRequest } from '../../refusal.ts';
import { liveOf, type Subject } from '../../subject.ts';
import { refuseUnknownPlaces } from '../../unknown-place.ts';
import { selection } from '../arguments.ts';
import { type Argument, defineCommand } from '../command.ts';
import { typing } from '../presentation.ts';
import { line, type Span, table, toned } from '../result.ts';
import { inSlices } from '../slices.ts';

const MOST_SHOWN = 100;

const membersOf = ({ company, briefing }: Party): Span[] => {
  // A party has no briefing before its first look.
  const members =
    briefing?.members ??
    Array.from(castRoles(company.seats), ([{ name, bot }, role]) => ({ name, role, isBot: !!bot }));
  return members.flatMap(({ name, role, isBot }, index) => [
    ...(index > 0 ? [', '] : []),
    isBot ? { bot: name, class: company.seatOf(name)?.class } : name,
    ...(role === 'tank' || role === 'healer' ? [toned('muted', ` (${role})`)] : []),
  ]);
};

function partyNumbered(subject: Subject, id: number): Party {
  const found = [...liveOf(subject).fleet.parties.all].find((each) => each.id === id);
  if (!found) throw badRequest(`there is no party ${id}`);
  return found;
}

const parties = (): Argument<Party[]> => ({
  ...selection(),
  label: 'PARTY',
  about: "a party's number, or a selector of its bots",
  async read(words, subject, typed) {
    if (words.length === 1 && /^\d+$/.test(words[0].text))
      return [partyNumbered(subject, Number(words[0].text))];
    const { fleet } = liveOf(subject);
    const bots = await selection().read(words, subject, typed);
    const found = new Set(bots.flatMap(({ name }) => fleet.parties.of(name) ?? []));
    if (found.size === 0) throw badRequest('no bot that matches is in a party');
    return [...found];
  },
});

const list = defineCommand({
  name: 'party',
  summary: 'Lists the parties',
  async run({ subject }) {
    const all = [...liveOf(subject).fleet.parties.all];
    const data = await inSlices(all, summaryOfParty);
    if (all.length === 0)
      return { data, blocks: [line('There is no party; ', typing('party form '), 'makes one.')] };
    const rows = data
      .slice(0, MOST_SHOWN)
      .map(({ id, phase, dungeon, step }, index) => [
        id,
        phase,
        dungeon ?? '',
        step ?? '',
        membersOf(all[index]),
      ]);
    const more = all.length > MOST_SHOWN ? [line(toned('muted', `and ${all.length - MOST_SHOWN} more`))] : [];
    return { data, blocks: [table(['party', 'phase', 'dungeon', 'step', 'members'], rows), ...more] };
  },
});

const form = defineCommand({
  name: 'party form',
  summary: 'Makes a party of some bots, for a dungeon or only to be grouped',
  details:
    'For a dungeon they meet at its entrance, run it, and go back to their Activities. Otherwise they keep those.',
  examples: ['party form Alda,Brin', 'party form level=16 party=none dungeon=mine'],
  changes: true,
  arguments: { bots: selection() },
  options: {
    dungeon: z.union([z.int(), z.string()]).optional().describe("its name, a part of that, or its map's id"),
    anyway: z.boolean().optional().describe('go although they are too few, too low or lack a role'),
  },
  run({ subject }, { bots, dungeon: named, anyway }) {
    const { fleet } = liveOf(subject);
    refuseUnknownPlaces(subject, { type: 'dungeon', dungeon: named });
    const dungeon = named === undefined ? undefined : dungeonNamed(subject.atlas, named);
    const obstacles = obstaclesTo(fleet.parties, bots, dungeon);
    if (obstacles.length > 0) throw badRequest(`no party can form: ${obstacles.join('; ')}`);
    const weaknesses = dungeon ? weaknessesOf(bots, dungeon) : [];
    if (weaknesses.length > 0 && !anyway)
      throw badRequest(
        `that party is too weak: ${weaknesses.join('; ')}; add anyway to send it all the same`,
      );
    const party = fleet.parties.found(
      bots.map(({ name }) => name.toLowerCase()),
      { dungeon },
    );
    const aim = dungeon ? ` for ${dungeon.name}` : '';
    return {
      data: { id: party.id, dungeon: dungeon?.name ?? null, bots: bots.map(({ name }) => name) },
      blocks: [line(toned('good', `Party ${party.id} forms`), `${aim}: `, ...membersOf(party))],
    };
  },
});

const disband = defineCommand({
  name: 'party disband',
  summary: 'Ends parties; their bots leave the dungeon and the group',
  examples: ['party disband 3', 'party disband Alda', 'party disband all'],
  changes: true,
  arguments: { chosen: parties() },
  async run({ subject }, { chosen }) {
    const { parties: all } = liveOf(subject).fleet;
    await inSlices(chosen, (party) => all.all.has(party) && all.disband(party, 'the operator has ended it'));
    const which = chosen.length === 1 ? `party ${chosen[0].id}` : `${chosen.length} parties`;
    return {
      data: { disbanded: chosen.map(({ id }) => id) },
      blocks: [line(toned('good', 'Disbanded'), ` ${which}`)],
    };
  },
});

export const partyCommands = [list, form, disband];
