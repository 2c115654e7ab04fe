import './bot-view.css';
import type { FunctionComponent, VNode } from 'preact';
import { FollowView } from '../follow/follow-view.tsx';
import { amend, route } from '../route.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Pending } from '../ui/empty.tsx';
import { useKeys } from '../ui/keys.ts';
import { Tabs } from '../ui/tabs.tsx';
import { useTopic } from '../use-topic.ts';
import { BotHeader } from './bot-header.tsx';
import { CharacterPanel } from './character-panel.tsx';
import { ChartPanel } from './chart/chart-panel.tsx';
import { ContextPanel } from './context-panel.tsx';
import { TimelinePanel } from './timeline-panel.tsx';
import { WhyPanel } from './why-panel.tsx';

const TABS: { id: string; label: string; Panel: FunctionComponent<{ name: string }> }[] = [
  { id: 'why', label: 'Why', Panel: WhyPanel },
  { id: 'timeline', label: 'Timeline', Panel: TimelinePanel },
  { id: 'context', label: 'Context', Panel: ContextPanel },
  { id: 'character', label: 'Character', Panel: CharacterPanel },
];

const swap = (): void => amend({ main: route.peek().main === 'follow' ? undefined : 'follow' });

/** Its own component, so that the ten updates a second redraw nothing else. */
function Live({ name }: { name: string }): VNode {
  const { state, error } = useTopic('charts', { bot: name });
  const charts = state.value;
  if (!charts)
    return (
      <section class="panel bot-pending">
        <Pending error={error.value} />
      </section>
    );
  return (
    <>
      <BotHeader bot={charts.bot} />
      <ChartPanel charts={charts} onSwap={swap} />
    </>
  );
}

export function BotView({ name }: { name: string }): VNode {
  const { tab, main } = route.value;
  const { id, label, Panel } = TABS.find(({ id }) => id === tab) ?? TABS[0];
  useKeys('Bot', [{ keys: ['v'], does: 'Swap the chart and the 3D view', run: swap }]);
  return (
    <div class="bot-view" data-main={main}>
      <Live name={name} />
      <div class="bot-follow">
        <Boundary name="The 3D view">
          <FollowView name={name} />
        </Boundary>
      </div>
      <section class="panel bot-details">
        <header class="panel-head">
          <Tabs label="Details" tabs={TABS} selected={id} onSelect={(tab) => amend({ tab })} />
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
        <div key={id} class="panel-body" role="tabpanel" aria-label={label} tabIndex={0}>
          <Boundary name={label}>
            <Panel name={name} />
          </Boundary>
        </div>
      </section>
    </div>
  );
}
