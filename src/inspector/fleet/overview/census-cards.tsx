import type { ComponentChildren, VNode } from 'preact';
import type { Field } from '../../../gateway/console/selector.ts';
import { countsOf } from '../../../gateway/counting.ts';
import type { Row } from '../../../gateway/topics/rows.ts';
import { amend, route } from '../../route.ts';
import { countOf, formatCount } from '../../ui/format.ts';
import { hasCondition, toggled } from '../search.ts';
import { Card } from './card.tsx';
import { levelBands } from './level-bands.ts';

export interface Census {
  all: Row[];
  /** Those that pass the table's filter. */
  matching: Row[];
}

interface BarProps {
  field: Field;
  value: string;
  count: number;
  matching: number;
  /** The count of the longest bar. */
  most: number;
  children: ComponentChildren;
}

/** Filters the table by its value. The part of it that passes the filter is drawn solid. */
function Bar({ field, value, count, matching, most, children }: BarProps): VNode {
  const { q: query = '' } = route.value;
  const label = `${field} ${value}: ${countOf(count, 'bot')}`;
  return (
    <button
      type="button"
      title={label}
      aria-pressed={hasCondition(query, field, value)}
      disabled={count === 0}
      style={{ '--all': String(count / most), '--matching': String(matching / most) }}
      onClick={() => amend({ q: toggled(query, field, value) })}
    >
      <span class="overview-bar" />
      {children}
    </button>
  );
}

export function ActivityCard({ all, matching }: Census): VNode {
  const [counts, matches] = [all, matching].map((rows) => countsOf(rows.map(({ activity }) => activity)));
  const lives = countsOf(all.map(({ session, life }) => session === 'inWorld' && life));
  const dead = (lives.get('dead') ?? 0) + (lives.get('ghost') ?? 0);
  const most = Math.max(...counts.values());
  return (
    <Card
      title="In the world"
      figure={all.length > 0 ? formatCount(dead + (lives.get('alive') ?? 0)) : undefined}
      note={
        all.length > 0 && `of ${formatCount(all.length)}${dead > 0 ? ` · ${formatCount(dead)} dead` : ''}`
      }
    >
      <div class="overview-activities">
        {[...counts]
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([activity, count]) => (
            <Bar
              key={activity}
              field="activity"
              value={activity}
              matching={matches.get(activity) ?? 0}
              {...{ count, most }}
            >
              <span class="clipped">{activity}</span>
              <span>{formatCount(count)}</span>
            </Bar>
          ))}
      </div>
    </Card>
  );
}

const textOf = (band: number[]): string => [...new Set(band)].join('-');

export function LevelCard({ all, matching }: Census): VNode {
  const [counts, matches] = [all, matching].map((rows) => countsOf(rows.map(({ level }) => level)));
  // A bot that has yet to log in does not know its level.
  counts.delete(0);
  const within = (of: Map<number, number>, [least, most]: number[]): number =>
    [...of].reduce((sum, [level, count]) => (level >= least && level <= most ? sum + count : sum), 0);
  const [lowest, highest] = [Math.min(...counts.keys()), Math.max(...counts.keys())];
  const bands = counts.size > 0 ? levelBands(lowest, highest) : [];
  const most = Math.max(...bands.map((band) => within(counts, band)));
  const mean =
    [...counts].reduce((sum, [level, count]) => sum + level * count, 0) / within(counts, [lowest, highest]);
  return (
    <Card
      title="Level"
      figure={counts.size > 0 ? mean.toFixed(1) : undefined}
      note={counts.size > 0 && `on average · highest ${highest}`}
    >
      <div class="overview-levels">
        {bands.map((band) => (
          <Bar
            key={band[0]}
            field="level"
            value={textOf(band)}
            count={within(counts, band)}
            matching={within(matches, band)}
            most={most}
          >
            <span aria-hidden="true">{band[0]}</span>
            <span class="unseen">
              Level {textOf(band)}: {countOf(within(counts, band), 'bot')}
            </span>
          </Bar>
        ))}
      </div>
    </Card>
  );
}
