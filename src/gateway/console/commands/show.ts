import type { Receipt } from '../../../../actors/duty.ts';
import type { PersonaInWords } from '../../../decision/persona/words.ts';
import { lastLinesOf } from '../../../decision/talk/last-lines.ts';
import { type Character, characterOf } from '../../../decision/words/character.ts';
import { counted } from '../../counting.ts';
import { botInFull } from '../../orders.ts';
import { type Row, rowOf } from '../../topics/rows.ts';
import { oneBot } from '../arguments.ts';
import { defineCommand } from '../command.ts';
import { assignmentText, doingOf, healthOf, linkTo } from '../presentation.ts';
import { type Block, facts, heading, type Text, table, toned } from '../result.ts';

const placeText = ({ zone, position: { map, x, y, z } }: Row): Text => [
  zone ? `${zone} ` : '',
  toned('muted', [map, ...[x, y, z].map((yards) => yards.toFixed(1))].join()),
];

const receiptText = ({ request, status, reason }: Receipt): Text => [
  request.command === 'cancel' ? 'cancel' : `${request.command} ${assignmentText(request.activity)}`,
  toned('muted', ` (${reason ?? status})`),
];

function belongingsOf({ money, gear, bags, auras, professions }: Character): Record<string, Text> {
  const slots = bags.reduce((sum, bag) => sum + bag.slots, 0);
  const used = bags.reduce((sum, bag) => sum + bag.items.length, 0);
  return {
    Money: money,
    Gear: Object.values(gear)
      .map(({ name }) => name)
      .join(', '),
    Bags: `${used} of ${counted(slots, 'slot')} used`,
    Auras: auras.map(({ name }) => name).join(', '),
    Professions: Object.entries(professions)
      .map((skill) => skill.join(' '))
      .join(', '),
  };
}

const MEMORIES_SHOWN = 3;

const personaFacts = ({
  adjectives,
  voice,
  hours,
  likes,
  dislikes,
  friends,
  memories,
}: PersonaInWords): Record<string, Text> => ({
  Persona: [adjectives.join(', ') || 'average', toned('muted', ` (${voice.tone} voice, hours ${hours})`)],
  Likes: likes.join(', '),
  Dislikes: dislikes.join(', '),
  Friends: friends.join(', '),
  Lately: memories.slice(0, MEMORIES_SHOWN).join('; '),
});

function questBlocks({ quests }: Character): Block[] {
  const rows = quests.map(({ name, level, state, goals }) => [
    name,
    level ?? '',
    state,
    goals.map(({ what, done, count }) => `${what} ${done}/${count}`).join(', '),
  ]);
  return rows.length > 0 ? [table(['Quest', 'Level', 'State', 'Goals'], rows)] : [];
}

export const show = defineCommand({
  name: 'show',
  summary: 'Describes one bot',
  arguments: { bot: oneBot() },
  run({ subject }, { bot }) {
    const row = rowOf(subject, bot);
    const full = botInFull(subject, bot.name);
    const character = bot.client.view.inWorld ? characterOf(bot.mind) : null;
    const latest = full.commands.at(-1);
    const chat = lastLinesOf(bot.mind);
    return {
      data: { ...full, zone: row.zone ?? null, character, chat },
      blocks: [
        heading(linkTo(row), `, ${row.level ? `level ${row.level} ` : ''}${row.spec} ${row.class}`),
        facts({
          Session: row.session,
          Trouble: full.trouble && toned('bad', full.trouble),
          Activity: [assignmentText(full.assignment), toned('muted', full.auto ? ' (under auto)' : '')],
          Doing: doingOf(row),
          'Last order': latest && receiptText(latest),
          Party: full.party,
          ...(character && {
            Place: placeText(row),
            Health: healthOf(row),
            Experience: row.xp,
            ...belongingsOf(character),
          }),
          'Last heard': chat.heard,
          'Last said': chat.said,
          ...(full.persona && personaFacts(full.persona)),
        }),
        ...(character ? questBlocks(character) : []),
      ],
    };
  },
});
