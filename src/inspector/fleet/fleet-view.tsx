import './fleet-view.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { route } from '../route.ts';
import { Boundary } from '../ui/boundary.tsx';
import { useSampled } from '../ui/use-sampled.ts';
import { useTopic } from '../use-topic.ts';
import { BotsPanel } from './bots-panel.tsx';
import { Overview } from './overview/overview.tsx';
import { parseSearch } from './search.ts';
import { SidePanel } from './side/side-panel.tsx';

/** How often the whole fleet is filtered, sorted and counted. The rows in sight follow every change. */
const SWEEP_MS = 1000;

export function FleetView(): VNode {
  const { q: query = '' } = route.value;
  const rows = useSampled(useTopic('rows', {}).state, SWEEP_MS);
  const search = useMemo(() => parseSearch(query), [query]);
  const all = useMemo(() => rows && Object.entries(rows), [rows]);
  const matching = useMemo(() => all?.filter(([, row]) => search.matches(row)), [all, search]);
  return (
    <div class="fleet">
      <Boundary name="The charts">
        <Overview all={all?.map(([, row]) => row) ?? []} matching={matching?.map(([, row]) => row) ?? []} />
      </Boundary>
      <BotsPanel matching={matching} total={all?.length ?? 0} error={search.error} />
      <Boundary name="This panel">
        <SidePanel rows={rows ?? {}} />
      </Boundary>
    </div>
  );
}
