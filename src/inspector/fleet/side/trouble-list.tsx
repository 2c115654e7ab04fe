import './trouble-list.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Row } from '../../../gateway/topics/rows.ts';
import type { Trouble } from '../../../gateway/topics/troubles.ts';
import { amend, linkTo, route } from '../../route.ts';
import { BotLink } from '../../ui/bot-link.tsx';
import { Empty, Pending } from '../../ui/empty.tsx';
import { countOf, formatAgo, formatCount } from '../../ui/format.ts';
import { Icon } from '../../ui/icon.tsx';
import { useHold } from '../../ui/use-hold.ts';
import { useTopic } from '../../use-topic.ts';
import { titleOf } from '../trouble-words.ts';
import { RecordingsOf } from './recording-list.tsx';

const ICONS = { crash: 'warning', stall: 'clock', death: 'skull', failure: 'barred' } as const;

interface Setting {
  rows: Record<string, Row>;
  isLive: boolean;
}

interface ItemProps extends Setting {
  trouble: Trouble;
  nowMs: number;
}

function Details({ trouble, nowMs, rows, isLive }: ItemProps): VNode {
  const { bots, place, count, firstAtMs } = trouble;
  const spot = place && { map: String(place.map), x: place.x.toFixed(0), y: place.y.toFixed(0) };
  const about = [count > 1 && `First ${formatAgo(firstAtMs, nowMs)}`, spot && `Last at ${spot.x}, ${spot.y}`];
  const ways = (
    <>
      <button type="button" class="side-action" onClick={() => amend({ q: `name=${bots.join(',')}` })}>
        <Icon name="filter" size={12} /> In the table
      </button>
      {spot && (
        <a class="side-action" href={linkTo({ view: 'map', ...spot })}>
          <Icon name="pin" size={12} /> On the map
        </a>
      )}
    </>
  );
  return (
    <div class="trouble-details">
      <p class="trouble-bots">
        {bots.toSorted().map((name) => (
          <BotLink key={name} name={name} of={rows[name.toLowerCase()]?.class} />
        ))}
      </p>
      <p class="muted">{about.filter(Boolean).join(' · ')}</p>
      {isLive ? <RecordingsOf bots={bots} actions={ways} /> : <div class="side-actions">{ways}</div>}
    </div>
  );
}

function Item({ id, ...props }: ItemProps & { id: string }): VNode {
  const { trouble, nowMs } = props;
  const { kind, zone, bots, hasMoreBots, count, atMs } = trouble;
  const isOpen = route.value.trouble === id;
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);
  const who = bots.length === 1 ? bots[0] : `${hasMoreBots ? 'over ' : ''}${countOf(bots.length, 'bot')}`;
  return (
    <li ref={item} class="trouble" data-kind={kind}>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => amend({ trouble: isOpen ? undefined : id })}
      >
        <Icon name={ICONS[kind]} />
        <strong class="clipped" title={titleOf(trouble)}>
          {titleOf(trouble)}
        </strong>
        <span class="trouble-count">{formatCount(count)}×</span>
        <span class="trouble-where clipped">{[zone, who].filter(Boolean).join(' · ')}</span>
        <span class="trouble-when">{formatAgo(atMs, nowMs)}</span>
      </button>
      {isOpen && <Details {...props} />}
    </li>
  );
}

export function TroubleList(setting: Setting): VNode {
  const { state, error } = useTopic('troubles', {});
  const nowMs = useTopic('status', {}).state.value?.nowMs ?? 0;
  const { isHeld, handlers } = useHold();
  const order = useRef<string[]>([]);
  const troubles = state.value;
  if (!troubles) return <Pending error={error.value} />;
  const ranked = Object.keys(troubles).sort((a, b) => troubles[b].pressure - troubles[a].pressure);
  order.current = isHeld ? [...new Set([...order.current.filter((id) => troubles[id]), ...ranked])] : ranked;
  return (
    <div style={{ height: '100%' }} {...handlers}>
      {ranked.length === 0 ? (
        <Empty icon="check" title="No trouble so far">
          Failures, deaths, stalls and crashes gather here by reason and place, the most pressing first.
        </Empty>
      ) : (
        <ul class="side-list">
          {order.current.map((id) => (
            <Item key={id} id={id} trouble={troubles[id]} nowMs={nowMs} {...setting} />
          ))}
        </ul>
      )}
    </div>
  );
}
