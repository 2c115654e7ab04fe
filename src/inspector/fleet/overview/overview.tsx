import './overview.css';
import type { VNode } from 'preact';
import { useIsReplay } from '../../use-is-replay.ts';
import { ActivityCard, type Census, LevelCard } from './census-cards.tsx';
import { TrendCards } from './trend-cards.tsx';

/** The headline figures, each over its chart. A replay keeps no history, so it has only the first two. */
export function Overview(census: Census): VNode {
  const isReplay = useIsReplay();
  return (
    <section class="overview panel" aria-label="Overview">
      <ActivityCard {...census} />
      <LevelCard {...census} />
      {!isReplay && <TrendCards />}
    </section>
  );
}
