import './top-bar.css';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { ClockBar } from '../clock/clock-bar.tsx';
import { ConsoleButton } from '../console/console-button.tsx';
import logo from '../icon.svg';
import { linkTo, route, type View, view } from '../route.ts';
import { Boundary } from '../ui/boundary.tsx';
import { capitalised } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { useKeys } from '../ui/keys.ts';
import { Segments } from '../ui/segments.tsx';
import { THEMES, theme } from '../ui/theme.ts';
import { FindBot } from './find-bot.tsx';
import { KeySheet } from './key-sheet.tsx';
import { LinkState } from './link-state.tsx';

const PLACES = [
  { to: 'fleet', icon: 'table', key: '1' },
  { to: 'map', icon: 'map', key: '2' },
] as const;

const THEME_OPTIONS = THEMES.map((id) => ({
  id,
  label: capitalised(id),
  shown: <Icon name={({ system: 'screen', light: 'sun', dark: 'moon' } as const)[id]} size={13} />,
}));

/** Each view is found again as it was left, with its filter or its place on the map. */
function Views(): VNode {
  const left = useRef<Partial<Record<View, string>>>({}).current;
  left[view.value] = linkTo({ ...route.value, view: view.value });
  const linkOf = (to: View): string => left[to] ?? linkTo({ view: to });
  useKeys(
    'Anywhere',
    PLACES.map(({ to, key }) => ({
      keys: [key],
      does: `Go to the ${to}`,
      run: () => location.assign(linkOf(to)),
    })),
  );
  return (
    <nav aria-label="Views">
      {PLACES.map(({ to, icon }) => (
        <a key={to} href={linkOf(to)} aria-current={view.value === to ? 'page' : undefined}>
          <Icon name={icon} />
          {capitalised(to)}
        </a>
      ))}
    </nav>
  );
}

function ThemeSwitch(): VNode {
  const onSelect = (id: typeof theme.value): void => {
    theme.value = id;
  };
  return <Segments label="Theme" options={THEME_OPTIONS} selected={theme.value} onSelect={onSelect} />;
}

export function TopBar(): VNode {
  return (
    <header class="top-bar">
      <strong class="top-bar-name">
        <img src={logo} width={22} height={22} alt="" />
        botsys
      </strong>
      <Views />
      <FindBot />
      <span class="push" />
      <Boundary name="The clock" isSmall>
        <ClockBar />
      </Boundary>
      <LinkState />
      <div class="top-bar-tools">
        <ConsoleButton />
        <ThemeSwitch />
        <KeySheet />
      </div>
    </header>
  );
}
