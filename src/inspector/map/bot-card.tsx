import type { VNode } from 'preact';
import type { Gazetteer } from '../../gateway/map/gazetteer.ts';
import type { Intent } from '../../gateway/topics/intent.ts';
import type { Row } from '../../gateway/topics/rows.ts';
import { amend, linkToBot, route } from '../route.ts';
import { BotLink } from '../ui/bot-link.tsx';
import { capitalised, words } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { useKeys } from '../ui/keys.ts';
import { Meter } from '../ui/meter.tsx';
import type { Surface } from './surface.ts';
import { doingOf } from './things.ts';
import { isPlaying, type Wish } from './whereabouts.ts';

function factsOf(row: Row, { journey, plan, slain }: Intent = {}, gazetteer?: Gazetteer): [string, string][] {
  const bosses = gazetteer?.landmarks.filter(({ kind }) => kind === 'boss') ?? [];
  const down = bosses.filter(({ creature = 0 }) => slain?.includes(creature));
  const rides = new Set(journey?.stages.flatMap(({ by }) => (by === 'foot' ? [] : by)));
  const facts = {
    Doing: isPlaying(row) ? doingOf(row) : words(row.session),
    In: row.zone,
    'Bound for': journey?.to && [journey.to, ...rides].join(', by '),
    Party: plan?.step,
    Bosses: slain && bosses.length > 0 ? `${down.length} of ${bosses.length} slain` : undefined,
  };
  return Object.entries(facts).filter((fact): fact is [string, string] => !!fact[1]);
}

interface BotCardProps {
  /** Absent if the address names no bot that there is. */
  row?: Row;
  wish: Wish;
  intent?: Intent;
  gazetteer?: Gazetteer;
  surface: Surface;
}

export function BotCard({ row, wish: { follows }, intent, gazetteer, surface }: BotCardProps): VNode {
  const toggle = (whom: NonNullable<Wish['follows']>): void => {
    if (follows === whom) surface.writeAddress(false);
    else surface.follow(whom);
  };
  const deselect = (): void => {
    surface.writeAddress(false);
    amend({ bot: undefined });
  };
  useKeys('Map', [
    { keys: ['f'], does: 'Follow the selected bot, or stop', run: () => toggle('bot') },
    { keys: ['Escape'], does: 'Select nobody', run: deselect },
  ]);
  return (
    <section class="panel map-card" aria-label="Selected bot">
      <header class="panel-head">
        <h2 class="clipped">
          {row ? <BotLink name={row.name} of={row.class} /> : `No bot is called ${route.value.bot}`}
        </h2>
        {row && (
          <span class="muted clipped">
            level {row.level} {words(row.spec)} {row.class}
          </span>
        )}
        <span class="push" />
        <IconButton icon="close" label="Select nobody" onClick={deselect} />
      </header>
      {row && (
        <div class="map-card-body">
          <Meter label="Health" value={row.health} />
          {row.mana !== undefined && <Meter label="Mana" value={row.mana} tone="mana" />}
          <dl>
            {factsOf(row, intent, gazetteer).map(([term, fact]) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd class="clipped" title={fact}>
                  {capitalised(fact)}
                </dd>
              </div>
            ))}
          </dl>
          <div class="map-card-actions">
            <button type="button" aria-pressed={follows === 'bot'} onClick={() => toggle('bot')}>
              <Icon name="target" /> Follow
            </button>
            {row.party !== undefined && (
              <button
                type="button"
                aria-label="Follow the party"
                aria-pressed={follows === 'party'}
                onClick={() => toggle('party')}
              >
                <Icon name="party" /> Party
              </button>
            )}
            <a class="push" href={linkToBot(row.name)}>
              Inspect
            </a>
          </div>
        </div>
      )}
    </section>
  );
}
