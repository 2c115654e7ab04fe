import type { Windfall } from '../../client/observe/windfalls.ts';
import { askName, nameOf } from '../../client/who.ts';
import type { Mind } from '../memory.ts';
import type { Player } from '../party/requests.ts';
import { acquaintanceOf, meet, recount } from './past.ts';

const NAME_MS = 2 * 60_000;

/** What a party tells its bots of its run, since no one of them sees it all. */
export interface Tidings {
  kind: 'cleared' | 'wiped';
  map: number;
}

const companyOf = ({ client }: Mind): Player[] => client.view.group?.members ?? [];

/** Returns false while the name of a benefactor is awaited. */
function takeIn(mind: Mind, windfall: Windfall): boolean {
  const { client } = mind;
  if (windfall.kind === 'levelled' || windfall.kind === 'looted') {
    recount(mind, windfall);
    return true;
  }
  const { kind, by: guid, spell } = windfall;
  const name = nameOf(client.view, guid) ?? acquaintanceOf(mind, guid)?.name;
  if (name) {
    if (meet(mind, { guid, name }, kind)) recount(mind, { kind, by: name, ...(spell && { spell }) });
    return true;
  }
  if (!windfall.isNameAsked) askName(client, guid);
  windfall.isNameAsked = true;
  return client.nowMs >= windfall.atMs + NAME_MS;
}

function noticeCompany(mind: Mind): void {
  const { memory } = mind;
  const company = companyOf(mind);
  if (company.length === 0) memory.company = undefined;
  const newcomers = company.filter(({ guid }) => !memory.company?.includes(guid));
  if (newcomers.length === 0 || memory.party?.phase === 'forming') return;
  memory.company = company.map(({ guid }) => guid);
  const met = newcomers.filter((player) => meet(mind, player, 'grouped'));
  if (met.length > 0) recount(mind, { kind: 'grouped', with: namesOf(met) });
}

/** Of a raid, a party's worth. */
const namesOf = (players: Player[]): string[] => players.slice(0, 4).map(({ name }) => name);

/** Between two Objectives: commits to memory what has happened since the last. */
export function takeStockOfLife(mind: Mind): void {
  const { view } = mind.client;
  if (!mind.memory.past) return;
  if (view.windfalls?.length !== 0)
    view.windfalls = (view.windfalls ?? []).filter((each) => !takeIn(mind, each));
  noticeCompany(mind);
}

export function hearTidings(mind: Mind, { kind, map }: Tidings): void {
  const company = companyOf(mind);
  for (const player of company) meet(mind, player, kind);
  recount(mind, { kind, map, with: namesOf(company) });
}
