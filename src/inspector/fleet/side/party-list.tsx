import './party-list.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { DungeonRun, ShownMember, ShownParty } from '../../../gateway/topics/parties.ts';
import { amend, linkTo } from '../../route.ts';
import { Badge } from '../../ui/badge.tsx';
import { BotLink } from '../../ui/bot-link.tsx';
import { Empty, Pending } from '../../ui/empty.tsx';
import { countOf, formatCount, formatSpan } from '../../ui/format.ts';
import { Icon } from '../../ui/icon.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Meter } from '../../ui/meter.tsx';
import { useTopic } from '../../use-topic.ts';

const PAGE = 25;
const MOST = 1000;
const ICONS = { tank: 'shield', healer: 'cross', melee: 'sword', ranged: 'target' } as const;

const ROLES = Object.keys(ICONS);

const byRole = (a: ShownMember, b: ShownMember): number =>
  ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || a.name.localeCompare(b.name);

function Member({ name, class: className, role, isBot, health, mana, isDead }: ShownMember): VNode {
  const state = isDead ? 'dead' : !isBot ? 'a player' : health === undefined && 'away';
  return (
    <li>
      <span class="muted" role="img" aria-label={role} title={role}>
        <Icon name={ICONS[role]} size={12} />
      </span>
      <span class="clipped">{isBot ? <BotLink name={name} of={className} /> : name}</span>
      {state ? (
        <span class={isDead ? 'side-fault' : 'muted'}>{state}</span>
      ) : (
        <Meter label="Health" value={health ?? 0} />
      )}
      {!state && mana !== undefined && <Meter label="Mana" tone="mana" value={mana} />}
    </li>
  );
}

function Progress({ bosses, wipes, beganAtMs, nowMs }: DungeonRun & { nowMs: number }): VNode {
  const down = bosses.filter(({ state }) => state === 'down').length;
  const next = bosses.find(({ state }) => state === 'next');
  return (
    <div class="party-run">
      <div class="party-bosses">
        {bosses.map(({ name, state, why }) => {
          const label = `${name}: ${why ? `left, ${why}` : state}`;
          return <span key={name} role="img" aria-label={label} title={label} data-state={state} />;
        })}
      </div>
      <p>
        <span class="clipped">
          {down} of {countOf(bosses.length, 'boss', 'bosses')}
          {next && <span class="muted"> · next {next.name}</span>}
        </span>
        {wipes > 0 && <span class="side-fault">{countOf(wipes, 'wipe')}</span>}
        <span class="muted">{formatSpan(nowMs - beganAtMs)}</span>
      </p>
    </div>
  );
}

function PartyCard({ id, party, nowMs }: { id: string; party: ShownParty; nowMs: number }): VNode {
  const { dungeon, phase, step, guide, members, run } = party;
  const bots = members.filter(({ isBot }) => isBot).map(({ name }) => name);
  const followed = bots.find((name) => name === guide) ?? bots[0];
  const onMap = `Follow party ${id} on the map`;
  return (
    <li class="party">
      <div class="party-head">
        <h3 class="clipped">{dungeon ?? (guide ? `With ${guide}` : 'Party')}</h3>
        <span class="muted">#{id}</span>
        <Badge tone={step === 'fight' ? 'live' : 'muted'}>{step ?? phase}</Badge>
        <span class="push" />
        <IconButton
          icon="filter"
          label={`Show party ${id} in the table`}
          onClick={() => amend({ q: `name=${bots.join(',')}` })}
        />
        <a
          class="icon-button"
          href={linkTo({ view: 'map', bot: followed, follow: 'party' })}
          aria-label={onMap}
          title={onMap}
        >
          <Icon name="pin" />
        </a>
      </div>
      {run && <Progress {...run} nowMs={nowMs} />}
      <ul class="party-members">
        {members.toSorted(byRole).map((member) => (
          <Member key={member.name} {...member} />
        ))}
      </ul>
    </li>
  );
}

export function PartyList(): VNode {
  const [limit, setLimit] = useState(PAGE);
  const { state, error } = useTopic('parties', { limit });
  const nowMs = useTopic('status', {}).state.value?.nowMs ?? 0;
  // The list stays, and keeps its scroll, while a longer one is on its way.
  const last = useRef(state.value);
  last.current = state.value ?? last.current;
  if (!last.current) return <Pending error={error.value} />;
  const { count, parties } = last.current;
  if (count === 0)
    return (
      <Empty icon="party" title="No parties">
        Bots group up for a dungeon, or when a player invites them.
      </Empty>
    );
  return (
    <>
      <ul class="side-list">
        {Object.entries(parties).map(([id, party]) => (
          <PartyCard key={id} id={id} party={party} nowMs={nowMs} />
        ))}
      </ul>
      {count > limit && limit < MOST && (
        <button type="button" class="side-more" onClick={() => setLimit(Math.min(MOST, 2 * limit))}>
          Show more of {formatCount(count)}
        </button>
      )}
    </>
  );
}
