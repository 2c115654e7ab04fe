// Each shows nothing: it keeps a topic open while it is there, and passes the topic's state on.

import { effect, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { flatDistance } from '../../atlas/space.ts';
import { MOST_LOOKOUTS } from '../../gateway/request-limits.ts';
import type { Intent } from '../../gateway/topics/intent.ts';
import type { Vicinity } from '../../gateway/topics/vicinity.ts';
import { useTopic } from '../use-topic.ts';
import type { Viewport } from './viewport.ts';
import type { Whereabouts } from './whereabouts.ts';

/** In pixels for each yard. From further off, creatures would only hide the bots. */
const CLOSE_SCALE = 0.6;
const SIGHT_YARDS = 80;
/** A lookout keeps its place against one that is this much nearer, so that the topic is seldom opened anew. */
const LOYALTY_YARDS = 60;

function lookoutsOf({ bots, selected }: Whereabouts, view: Viewport, last: string[]): string[] {
  const middle = { x: view.x, y: view.y, z: 0 };
  const near =
    view.scale < CLOSE_SCALE
      ? []
      : bots.filter(({ position }) => view.shows(position, SIGHT_YARDS * view.scale));
  const others = near
    .filter((row) => row !== selected)
    .map(({ name, position }) => ({
      name,
      yards: flatDistance(position, middle) - (last.includes(name) ? LOYALTY_YARDS : 0),
    }))
    .sort((a, b) => a.yards - b.yards)
    .slice(0, MOST_LOOKOUTS - 1)
    .map(({ name }) => name)
    .sort();
  // The first one's marks and hostility are those that are shown.
  return selected && near.includes(selected) ? [selected.name, ...others] : others;
}

function Lookouts({
  map,
  bots,
  into,
}: {
  map: number;
  bots: string[];
  into: Signal<Vicinity | undefined>;
}): null {
  const { state } = useTopic('vicinity', { map, bots });
  // What other lookouts saw stays until these have reported.
  useLayoutEffect(
    () =>
      effect(() => {
        into.value = state.value ?? into.peek();
      }),
    [state],
  );
  useLayoutEffect(
    () => () => {
      into.value = undefined;
    },
    [],
  );
  return null;
}

interface VicinityFeedProps {
  where: Whereabouts;
  view: Viewport;
  into: Signal<Vicinity | undefined>;
}

export function VicinityFeed({ where, view, into }: VicinityFeedProps): VNode | null {
  const lookouts = useRef<string[]>([]);
  lookouts.current = lookoutsOf(where, view, lookouts.current);
  if (lookouts.current.length === 0) return null;
  return <Lookouts map={where.map.id} bots={lookouts.current} into={into} />;
}

export function IntentFeed({ bot, into }: { bot: string; into: Signal<Intent | undefined> }): null {
  const { state } = useTopic('intent', { bot });
  useLayoutEffect(
    () =>
      effect(() => {
        into.value = state.value;
        return () => {
          into.value = undefined;
        };
      }),
    [state],
  );
  return null;
}
