import './map-view.css';
import './side.css';
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Gazetteer } from '../../gateway/map/gazetteer.ts';
import type { MapList } from '../../gateway/map/map-routes.ts';
import type { Intent } from '../../gateway/topics/intent.ts';
import type { Vicinity } from '../../gateway/topics/vicinity.ts';
import { amend, linkTo, route } from '../route.ts';
import { Empty, Pending } from '../ui/empty.tsx';
import { isDark, palette } from '../ui/theme.ts';
import { useSampled } from '../ui/use-sampled.ts';
import { useTopic } from '../use-topic.ts';
import { BotCard } from './bot-card.tsx';
import { Canvas } from './canvas.tsx';
import { Controls } from './controls.tsx';
import { IntentFeed, VicinityFeed } from './feeds.tsx';
import { InView } from './in-view.tsx';
import { Inset } from './inset.tsx';
import { choices } from './layers.ts';
import { MapChoice } from './map-choice.tsx';
import type { Drawing, Surface } from './surface.ts';
import type { Thing } from './things.ts';
import { useFetched } from './use-fetched.ts';
import { type Rows, type Whereabouts, whereaboutsOf, wishOf } from './whereabouts.ts';

/** The canvas takes every update, and the text around it one in so long. */
const TEXT_EVERY_MS = 400;
const NO_TROUBLES = {};
const NO_DRAWING = signal<Drawing | undefined>(undefined);

function createState(maps: MapList, rows: ReadonlySignal<Rows | undefined>) {
  const wish = computed(() => wishOf(route.value));
  let last: Whereabouts | undefined;
  return {
    wish,
    where: computed(() => {
      last = whereaboutsOf(maps, rows.value ?? {}, wish.value, last);
      return last;
    }),
    vicinity: signal<Vicinity | undefined>(undefined),
    intent: signal<Intent | undefined>(undefined),
    pointedAt: signal<string | undefined>(undefined),
  };
}

function act(thing: Thing, surface: Surface): void {
  if (thing.is === 'bot') {
    // With no place in the address, selecting would also follow.
    surface.writeAddress();
    amend({ bot: thing.row.name });
  } else if (thing.is === 'trouble')
    location.hash = linkTo({ view: 'fleet', side: 'troubles', trouble: thing.id });
  else if (thing.is === 'landmark' && thing.landmark.map !== undefined)
    location.hash = linkTo({ view: 'map', map: String(thing.landmark.map) });
  else surface.goTo(thing.at);
}

function Maps({ maps, rows }: { maps: MapList; rows: ReadonlySignal<Rows | undefined> }): VNode {
  const state = useMemo(() => createState(maps, rows), [maps, rows]);
  const [surface, setSurface] = useState<Surface>();
  const troubles = useTopic('troubles', {}).state;
  const place = useMemo(
    () => computed(() => `${state.where.value.map.id} ${state.where.value.copy}`),
    [state],
  ).value;
  const wish = state.wish.value;
  // These only pace the rendering, which then takes the latest.
  useSampled(state.where, TEXT_EVERY_MS);
  const drawing = useSampled(surface?.drawing ?? NO_DRAWING, TEXT_EVERY_MS);
  const where = state.where.peek();
  const { selected } = where;
  const { value: gazetteer, error } = useFetched<Gazetteer>(`api/maps/${where.map.id}`);

  useEffect(() => {
    return effect(() => {
      const now = state.where.value;
      const isCurrent = place === `${now.map.id} ${now.copy}`;
      surface?.show({
        wish: state.wish.value,
        gazetteer: now.map === where.map ? gazetteer : undefined,
        vicinity: isCurrent ? state.vicinity.value : undefined,
        intent: now.selected && now.bots.includes(now.selected) ? state.intent.value : undefined,
        troubles: troubles.value ?? NO_TROUBLES,
        choices: choices.value,
        palette: palette.value,
        isDark: isDark.value,
        pointedAt: state.pointedAt.value,
        ...now,
      });
    });
  }, [surface, state, gazetteer, place]);

  const onChoose = (thing: Thing): void => surface && act(thing, surface);
  return (
    <div class="map">
      {drawing && <VicinityFeed key={place} where={where} view={drawing.view} into={state.vicinity} />}
      {selected && <IntentFeed bot={selected.name} into={state.intent} />}
      <section class="panel map-stage" aria-label="Map">
        <Canvas
          name={where.map.name}
          pointedAt={state.pointedAt}
          onSurface={setSurface}
          onChoose={onChoose}
        />
        <MapChoice maps={maps} rows={rows.peek() ?? {}} where={where} />
        {surface && drawing && (
          <Controls surface={surface} drawing={drawing} gazetteer={gazetteer} wish={wish} error={error} />
        )}
        {selected && <Inset name={selected.name} />}
      </section>
      <aside class="map-side">
        {wish.bot && surface && (
          <BotCard
            row={selected}
            wish={wish}
            intent={state.intent.peek()}
            gazetteer={gazetteer}
            surface={surface}
          />
        )}
        <InView drawing={drawing} selected={selected?.name} pointedAt={state.pointedAt} onChoose={onChoose} />
      </aside>
    </div>
  );
}

export function MapView(): VNode {
  const maps = useFetched<MapList>('api/maps');
  const rows = useTopic('rows', {});
  const hasRows = useMemo(() => computed(() => rows.state.value !== undefined), [rows]).value;
  if (maps.value?.length && hasRows) return <Maps maps={maps.value} rows={rows.state} />;
  return (
    <section class="panel" aria-label="Map">
      {maps.value?.length === 0 ? (
        <Empty icon="map" title="The atlas has no ground">
          Import it again, with the server's maps and mmaps.
        </Empty>
      ) : (
        <Pending error={maps.error ?? rows.error.value} />
      )}
    </section>
  );
}
