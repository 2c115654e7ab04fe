import { distance, type Point } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import { memberOf } from '../../client/observe/group.ts';
import type { Guid } from '../../protocol/guid.ts';
import { zoneAt } from '../../travel/zones.ts';
import type { Objective } from '../objective.ts';
import { counterOf, Service } from '../upkeep/directory.ts';
import { nameIn } from './names.ts';

const PLAIN: Partial<Record<Objective['type'], string>> = {
  revive: 'come back to life',
  battle: "fight in its party's battle",
  stepOut: 'step out of harm',
  breathe: 'come up for air',
  ride: 'ride to the end',
  breakOut: 'get out of where it is',
  recover: 'rest and buff',
  settle: 'find a quiet place',
  wait: 'wait',
  glance: 'see who has quests',
  tidy: 'tidy up',
  settleQuest: 'bring its quest log up to date',
  goHome: 'use its hearthstone',
  obey: 'do as it was told',
  enter: 'go through the portal',
  pass: 'go through the portal',
  embark: 'go aboard',
  callPet: 'call its pet',
  tendPet: 'tend its pet',
};

/** What is done to the thing that is the Objective's subject. */
const VERBS: Partial<Record<Objective['type'], string>> = {
  defend: 'fight off',
  escape: 'get away from',
  hunt: 'kill',
  collect: 'loot',
  pick: 'gather',
  skin: 'skin',
  disenchant: 'disenchant',
  handle: 'use',
  askName: 'learn the name of',
  plead: 'ask a favour of',
  pull: 'pull',
  tame: 'tame',
};

const ERRANDS: Partial<Record<Objective['type'], string>> = {
  scout: 'look for prey',
  relocate: 'go to a spot',
  prospect: 'look for herbs or veins',
  fish: 'fish',
  seek: 'search a spot',
  voyage: 'travel to a place',
  dash: 'run through to a place',
  muster: 'take its place at the camp',
  seekBeast: 'look for a beast to tame',
};

function nameOf({ atlas, view }: Client, guid: Guid): string {
  const unit = view.units.get(guid);
  if (unit?.entry) return `${nameIn(atlas, 'creatures', unit.entry)} (level ${unit.level})`;
  const item = view.items.get(guid);
  if (item) return nameIn(atlas, 'items', item.entry);
  const object = view.objects.get(guid);
  if (object) return nameIn(atlas, 'gameObjects', object.entry);
  const name = memberOf(view, guid)?.name ?? view.dealings.names?.get(guid);
  return name ?? (unit ? 'another character' : 'something that is out of sight');
}

function whereIs({ atlas, view }: Client, place: Point & { map?: number }): string {
  const { map = view.map } = place;
  const zone = zoneAt(atlas, { ...place, map });
  const away = map === view.map ? `${Math.round(distance(view.self, place))} yards away` : 'on another map';
  return zone && zone !== zoneAt(atlas, { map: view.map, ...view.self }) ? `in ${zone.name}, ${away}` : away;
}

/** An Objective in words for an operator, to follow "it means to". */
export function aimOf(client: Client, objective: Objective): string {
  const { atlas } = client;
  const { type, subject } = objective;
  switch (objective.type) {
    case 'call': {
      const counter = counterOf(atlas, objective.counter);
      const keeper =
        counter.services === Service.mailbox ? 'a mailbox' : nameIn(atlas, 'creatures', counter.entry);
      return `call on ${keeper}, ${whereIs(client, counter)}`;
    }
    case 'make':
      return `make ${nameIn(atlas, 'spells', objective.cast.spell)}`;
    case 'ply':
      return `use ${nameIn(atlas, 'spells', objective.cast.spell)} on ${nameOf(client, subject)}`;
    case 'pause':
      return objective.kind === 'break' ? 'sit for a while' : 'take in what has happened';
    case 'escort':
      return `escort ${nameOf(client, objective.ward)}`;
    case 'parley':
      return `${objective.topic.kind === 'item' ? 'read' : 'talk to'} ${nameOf(client, subject)}`;
    case 'give':
    case 'receive':
      return `trade with ${nameOf(client, objective.partner)}`;
    case 'keepUp':
      return `keep up with ${objective.guide.name}`;
    case 'operate':
      return `use ${nameOf(client, objective.object)}`;
  }
  if ('place' in objective && objective.place)
    return `${ERRANDS[type] ?? type} ${whereIs(client, objective.place)}`;
  if (type === 'muster') return 'hold its place';
  return PLAIN[type] ?? (VERBS[type] ? `${VERBS[type]} ${nameOf(client, subject)}` : type);
}
