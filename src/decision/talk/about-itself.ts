import { raceNameOf } from '../../atlas/classes.ts';
import { questLogOf } from '../../client/quest-log.ts';
import { healthShare, lifeOf } from '../../client/units.ts';
import type { Guid } from '../../protocol/guid.ts';
import { UnitField } from '../../protocol/update-fields.ts';
import { zoneAt } from '../../travel/zones.ts';
import type { Mind } from '../memory.ts';
import type { Objective } from '../objective.ts';
import { acquaintanceOf, episodesOf, friendsOf, isFriend } from '../persona/past.ts';
import { episodeInWords } from '../persona/words.ts';
import { counterOf, Service } from '../upkeep/directory.ts';
import { agendaOf } from '../words/agenda.ts';
import { nameIn } from '../words/names.ts';

// Each function gives true sentences in the first person, the one that matters most first.

/** What a bot's charts are at. */
export interface Occupation {
  activity: string;
  objective?: Objective;
}

const MOST_NAMED = 3;
const HURT = 0.5;
const listed = new Intl.ListFormat('en-GB');

const PURPOSES: Partial<Record<string, [doing: string, why: string]>> = {
  grind: ['hunting', 'for the experience'],
  quest: ['questing', 'to finish my quests'],
  travel: ['travelling', 'to get to my next stop'],
  gather: ['gathering', 'to get better at my trade'],
  craft: ['crafting', 'to get better at my trade'],
  errands: ['running errands', 'to see to my gear and supplies'],
  follow: ['following my leader', 'to be of use to my leader'],
  dungeon: ['on a dungeon run', 'for a dungeon run'],
  idle: ['passing the time', 'with nothing else to do'],
  auto: ['making up my mind', 'between two jobs'],
};

function stepOf({ client: { atlas, view } }: Mind, objective: Objective): string | undefined {
  const creature = atlas.find('creatures', view.units.get(objective.subject)?.entry ?? 0)?.name;
  switch (objective.type) {
    case 'hunt':
    case 'defend':
    case 'pull':
      return creature && `fighting ${creature}`;
    case 'escape':
      return 'running for my life';
    case 'battle':
      return 'fighting beside my party';
    case 'collect':
      return creature && `looting ${creature}`;
    case 'parley':
      return creature && `calling on ${creature}`;
    case 'recover':
      return 'resting';
    case 'revive':
      return 'getting back to life';
    case 'scout':
      return 'looking for prey';
    case 'fish':
      return 'fishing';
    case 'make':
      return `making ${nameIn(atlas, 'spells', objective.cast.spell)}`;
    case 'call': {
      const { services, entry } = counterOf(atlas, objective.counter);
      return `on my way to ${services === Service.mailbox ? 'a mailbox' : nameIn(atlas, 'creatures', entry)}`;
    }
    case 'voyage':
    case 'dash':
    case 'seek': {
      const zone = zoneAt(atlas, objective.place);
      return zone && `heading for a spot in ${zone.name}`;
    }
    default:
      return undefined;
  }
}

export function whatItDoes(mind: Mind, { activity, objective }: Occupation): string[] {
  const [doing, why] = PURPOSES[activity] ?? [`busy with ${activity}`, `for ${activity}`];
  const step = objective && stepOf(mind, objective);
  const next = activity === 'quest' ? agendaOf(mind, activity)?.steps[0] : undefined;
  const plan = next?.of ? [`Next I have to ${next.what}, for ${next.of}.`] : [];
  return [step ? `I am ${step}; I am out here ${why}.` : `I am ${doing}.`, ...plan];
}

export const itsLevel = ({ client }: Mind): string[] => [`I am level ${client.view.self.level}.`];

export function whoItIs({ client: { view }, profile }: Mind): string[] {
  const race = raceNameOf(view.fields[UnitField.bytes0] & 0xff)?.replace('-', ' ');
  return [`I am a level ${view.self.level} ${race} ${profile.class}, ${profile.spec} by training.`];
}

export function whereItIs({ client: { atlas, view } }: Mind): string[] {
  const place = { map: view.map, x: view.self.x, y: view.self.y, z: view.self.z };
  const names = new Set([atlas.areaAt(place)?.name, zoneAt(atlas, place)?.name].filter(Boolean));
  return names.size > 0 ? [`I am in ${[...names].join(', in ')}.`] : [];
}

export function itsQuests({ client: { atlas, view } }: Mind): string[] {
  const names = questLogOf(view).map(({ quest }) => nameIn(atlas, 'quests', quest));
  const rest = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return [
    names.length > 0
      ? `I am working on ${listed.format([...names.slice(0, MOST_NAMED), ...rest])}.`
      : 'I have no quests just now.',
  ];
}

export function itsNews(mind: Mind): string[] {
  const { atlas, view } = mind.client;
  const [latest] = episodesOf(mind);
  if (lifeOf(view) !== 'alive') return ['I am dead, for the moment.'];
  const state = healthShare(view.self) < HURT ? 'I am badly hurt.' : 'I am in good health.';
  return latest ? [`I ${episodeInWords(atlas, latest)}.`, state] : [state];
}

export function whatItRecalls(mind: Mind, player: Guid): string[] {
  const known = acquaintanceOf(mind, player);
  const others = friendsOf(mind).flatMap(({ guid, name }) => (guid === player ? [] : name));
  const friends =
    others.length > 0 ? [`I count ${listed.format(others.slice(0, MOST_NAMED))} among my friends.`] : [];
  if (!known) return ['I do not recall that we have met.', ...friends];
  const { cleared, grouped, buffed, helped } = known.dealings;
  const bond =
    (cleared && 'We have cleared a dungeon together') ??
    (grouped && 'We have been in a group together') ??
    ((buffed ?? helped) && 'You once did me a good turn') ??
    'We have met before';
  return [`${bond}${isFriend(mind, player) ? ', and I count you a friend' : ''}.`, ...friends];
}
