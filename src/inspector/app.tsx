import './app.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Scrubber } from './clock/scrubber.tsx';
import { ConsoleDrawer } from './console/console-drawer.tsx';
import { FleetView } from './fleet/fleet-view.tsx';
import { route, view } from './route.ts';
import { LinkAdvice } from './shell/link-state.tsx';
import { TopBar } from './shell/top-bar.tsx';
import { Boundary } from './ui/boundary.tsx';
import { capitalised } from './ui/format.ts';
import { lazy } from './ui/lazy.tsx';

const BotView = lazy(async () => (await import('./bot/bot-view.tsx')).BotView);
const MapView = lazy(async () => (await import('./map/map-view.tsx')).MapView);

function Main(): VNode {
  const { bot = '' } = route.value;
  const shown = view.value;
  const title = capitalised(shown === 'bot' ? bot : shown);
  useEffect(() => {
    document.title = `${title} · botsys`;
  }, [title]);
  return (
    <main tabIndex={-1}>
      {shown !== 'bot' && <h1 class="unseen">{title}</h1>}
      <Boundary key={title} name="This view">
        {shown === 'bot' ? <BotView name={bot} /> : shown === 'map' ? <MapView /> : <FleetView />}
      </Boundary>
    </main>
  );
}

export function App(): VNode {
  return (
    <>
      <TopBar />
      <LinkAdvice />
      <Main />
      <Boundary name="The scrubber" isSmall>
        <Scrubber />
      </Boundary>
      <Boundary name="The console">
        <ConsoleDrawer />
      </Boundary>
    </>
  );
}
