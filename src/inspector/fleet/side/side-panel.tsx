import './side-panel.css';
import type { VNode } from 'preact';
import type { Row } from '../../../gateway/topics/rows.ts';
import { amend, route } from '../../route.ts';
import { type Tab, Tabs } from '../../ui/tabs.tsx';
import { useIsReplay } from '../../use-is-replay.ts';
import { useTopic } from '../../use-topic.ts';
import { PartyList } from './party-list.tsx';
import { RecordingList } from './recording-list.tsx';
import { TroubleList } from './trouble-list.tsx';

export function SidePanel({ rows }: { rows: Record<string, Row> }): VNode {
  const isLive = !useIsReplay();
  const tabs: Tab<string>[] = [
    { id: 'troubles', label: 'Trouble' },
    { id: 'parties', label: 'Parties', count: useTopic('parties', { limit: 0 }).state.value?.count },
    ...(isLive ? [{ id: 'recordings', label: 'Recordings' }] : []),
  ];
  const { id, label } = tabs.find((tab) => tab.id === route.value.side) ?? tabs[0];
  return (
    <section class="side panel" aria-label="Trouble, parties and recordings">
      <div class="panel-head">
        <Tabs label="Lists" tabs={tabs} selected={id} onSelect={(side) => amend({ side })} />
      </div>
      <div key={id} class="panel-body" role="tabpanel" aria-label={label}>
        {id === 'troubles' && <TroubleList rows={rows} isLive={isLive} />}
        {id === 'parties' && <PartyList />}
        {id === 'recordings' && <RecordingList />}
      </div>
    </section>
  );
}
