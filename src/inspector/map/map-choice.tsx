import type { VNode } from 'preact';
import type { MapList } from '../../gateway/map/map-routes.ts';
import type { Row } from '../../gateway/topics/rows.ts';
import { linkTo } from '../route.ts';
import { capitalised, countOf } from '../ui/format.ts';
import { botsByMap, type Rows, type Whereabouts } from './whereabouts.ts';

const nameOfCopy = ([{ party, name }, ...others]: Row[]): string =>
  party === undefined
    ? `${name}, alone`
    : `Party ${party}: ${name}${others.length > 0 ? ` +${others.length}` : ''}`;

function show(map: string, copy?: string): void {
  location.hash = linkTo({ view: 'map', map, copy });
}

/** Which map, and which copy of a dungeon. */
export function MapChoice({ maps, rows, where }: { maps: MapList; rows: Rows; where: Whereabouts }): VNode {
  const counts = botsByMap(rows);
  const shown = String(where.map.id);
  const kinds = new Set(['continent', ...maps.map(({ kind }) => kind)]);
  return (
    <div class="map-choice">
      <select
        class="map-float"
        aria-label="Map"
        value={shown}
        onChange={({ currentTarget }) => show(currentTarget.value)}
      >
        {[...kinds].map((kind) => (
          <optgroup key={kind} label={`${capitalised(kind)}s`}>
            {maps
              .filter((map) => map.kind === kind)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {counts.has(id) ? `${name} · ${countOf(counts.get(id) ?? 0, 'bot')}` : name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {where.copies.size > 1 && (
        <select
          class="map-float"
          aria-label="Copy of the dungeon"
          value={where.copy}
          onChange={({ currentTarget }) => show(shown, currentTarget.value)}
        >
          {[...where.copies].map(([copy, bots]) => (
            <option key={copy} value={copy}>
              {nameOfCopy(bots)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
