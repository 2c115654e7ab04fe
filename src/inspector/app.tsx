import './app.css';
import type { VNode } from 'preact';
import { BotView } from './bot/bot-view.tsx';
import { ClockBar } from './clock/clock-bar.tsx';
import { Scrubber } from './clock/scrubber.tsx';
import { ConsoleDrawer } from './console/console-drawer.tsx';
import { FleetView } from './fleet/fleet-view.tsx';
import { MapView } from './map/map-view.tsx';
import { linkTo, route } from './route.ts';

export function App(): VNode {
  const { view, bot } = route.value;
  return (
    <>
      <header class="top-bar">
        <strong>botsys</strong>
        <a href={linkTo({ view: 'fleet' })}>Fleet</a>
        <a href={linkTo({ view: 'map' })}>Map</a>
        <ClockBar />
      </header>
      <main>
        {view === 'bot' && bot ? <BotView name={bot} /> : view === 'map' ? <MapView /> : <FleetView />}
      </main>
      <Scrubber />
      <ConsoleDrawer />
    </>
  );
}
