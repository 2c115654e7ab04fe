import type { VNode } from 'preact';
import { FollowView } from '../follow/follow-view.tsx';
import { CharacterPanel } from './character-panel.tsx';
import { TimelinePanel } from './timeline-panel.tsx';
import { WhyPanel } from './why-panel.tsx';

export function BotView({ name }: { name: string }): VNode {
  return (
    <div style={{ display: 'grid', gridTemplate: '1fr 1fr / 1fr 1fr', gap: 'var(--gap)', minHeight: 0 }}>
      <FollowView name={name} />
      <WhyPanel name={name} />
      <TimelinePanel name={name} />
      <CharacterPanel name={name} />
    </div>
  );
}
