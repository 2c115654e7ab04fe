import './breakpoint-menu.css';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { describeBreakpoint } from '../../gateway/clock/breakpoint-words.ts';
import type { BreakKind } from '../../gateway/clock/breakpoints.ts';
import { openConsole } from '../console/drawer-state.ts';
import { capitalised, countOf, formatClock } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { useKeys } from '../ui/keys.ts';
import { breakpoints } from './breakpoints.ts';
import { HitWords } from './clock-notice.tsx';
import { clock, steer } from './clock-state.ts';

function AnyOf({ kind }: { kind: BreakKind }): VNode {
  const set = breakpoints.value.find((one) => one.kind === kind && !one.what && one.bots === 'all');
  return (
    <button
      type="button"
      aria-pressed={set !== undefined}
      onClick={() => steer(set ? `break clear ${set.id}` : `break ${kind}`)}
    >
      {capitalised(kind)}
    </button>
  );
}

export function BreakpointMenu(): VNode {
  const menu = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const hit = useComputed(() => clock.value?.hit).value;
  const isReplay = useComputed(() => clock.value?.recording !== undefined).value;
  const all = breakpoints.value;
  const open = (): void => {
    button.current?.focus();
    button.current?.click();
  };
  const place = (): void => {
    const { right = 0 } = button.current?.getBoundingClientRect() ?? {};
    menu.current?.style.setProperty('right', `${Math.max(10, innerWidth - right - 40)}px`);
  };
  const typeOne = (): void => {
    menu.current?.hidePopover();
    openConsole('break ');
  };
  useKeys('Time', [{ keys: ['b'], does: 'Show the breakpoints', run: open }]);
  return (
    <>
      <button
        ref={button}
        type="button"
        class="breakpoints-button"
        popovertarget="breakpoints"
        aria-label={`Breakpoints: ${all.length}`}
        title="Breakpoints"
        data-any={all.length > 0}
        onClick={place}
      >
        <Icon name="breakpoint" />
        {all.length > 0 && all.length}
      </button>
      <section ref={menu} id="breakpoints" class="breakpoints" popover="auto" aria-label="Breakpoints">
        <header>
          <h2>Breakpoints</h2>
          {all.length > 0 && (
            <button type="button" class="push" onClick={() => steer('break clear all')}>
              Clear all
            </button>
          )}
        </header>
        {all.length === 0 ? (
          <p class="muted">None is set. Set one on a state in a bot's chart, or choose below.</p>
        ) : (
          <ul>
            {all.map((one) => (
              <li key={one.id}>
                <Icon name="breakpoint" />
                <span class={one.kind === 'state' ? 'clipped mono' : 'clipped'}>
                  {describeBreakpoint(one)}
                </span>
                <span class="clipped muted">{one.bots === 'all' ? 'all bots' : one.bots}</span>
                <span class="push caption">{one.hits > 0 && countOf(one.hits, 'hit')}</span>
                <IconButton
                  icon="close"
                  label={`Clear ${describeBreakpoint(one)}`}
                  onClick={() => steer(`break clear ${one.id}`)}
                />
              </li>
            ))}
          </ul>
        )}
        <footer>
          <h3 class="caption">Break on any</h3>
          <div class="breakpoints-kinds">
            {(['failure', 'death', 'crash', isReplay ? 'difference' : 'stall'] as const).map((kind) => (
              <AnyOf key={kind} kind={kind} />
            ))}
            <button type="button" onClick={typeOne}>
              State…
            </button>
          </div>
        </footer>
        {hit && (
          <footer>
            <h3 class="caption">Last hit, at {formatClock(hit.atMs, 2)}</h3>
            <HitWords hit={hit} />
          </footer>
        )}
      </section>
    </>
  );
}
