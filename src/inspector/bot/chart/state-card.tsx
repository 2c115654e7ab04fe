import './state-card.css';
import type { VNode } from 'preact';
import type { ChartDefinition, TransitionDefinition } from '../../../../machines/chart-definition.ts';
import { breakpointOn, toggleBreakpoint } from '../../clock/breakpoints.ts';
import { clock } from '../../clock/clock-state.ts';
import { Icon } from '../../ui/icon.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { useKeys } from '../../ui/keys.ts';
import { isFailing, isWithin } from './graph.ts';
import type { ChartName } from './lanes.ts';

const TARGETS_NAMED = 5;

interface Way extends TransitionDefinition {
  others: number;
}

/** Its own first, then those of each state round it. An event that can lead to many states is one line. */
function waysOutOf({ transitions }: ChartDefinition, path: string): Way[] {
  const all = transitions.filter(({ source }) => isWithin(path, source));
  return all
    .sort((a, b) => b.source.length - a.source.length)
    .flatMap((way) => {
      const alike = all.filter(
        ({ source, event, guard }) => source === way.source && event === way.event && guard === way.guard,
      );
      if (alike.length <= TARGETS_NAMED) return { others: 0, ...way };
      return alike[0] === way ? { others: alike.length - 1, ...way } : [];
    });
}

function Code({ label, lines }: { label: string; lines: string[] }): VNode | null {
  const text = lines.join('; ');
  return text ? (
    <div class="state-card-code">
      <span class="caption">{label}</span>
      <code class="clipped" title={text}>
        {text}
      </code>
    </div>
  ) : null;
}

interface StateCardProps {
  bot: string;
  chart: ChartDefinition;
  path: string;
  onOpen(chart: ChartName): void;
  onClose(): void;
}

/** All that the definition says of one state. */
export function StateCard({ bot, chart, path, onOpen, onClose }: StateCardProps): VNode {
  const {
    waitsFor = [],
    entry = [],
    exit = [],
    invokes = [],
  } = chart.states.find((state) => state.path === path) ?? {};
  useKeys('Chart', [{ keys: ['Escape'], does: 'Close the state, and follow the bot', run: onClose }]);
  const name = `${chart.id}.${path}`;
  return (
    <section class="state-card" aria-label={`State ${name}`}>
      <header>
        <h3 class="clipped">
          <span class="muted">{chart.id}.</span>
          {path}
        </h3>
        <span class="push" />
        {invokes.map((child) => (
          <button key={child.key} type="button" onClick={() => onOpen(child)}>
            <Icon name="chart" /> Open {child.id}
          </button>
        ))}
        {clock.value && (
          <button
            type="button"
            aria-pressed={!!breakpointOn(name, bot)}
            onClick={() => toggleBreakpoint(name, bot)}
          >
            <Icon name="breakpoint" /> Break here
          </button>
        )}
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      <div class="state-card-body">
        <Code label="Waits on" lines={[waitsFor.join(', ')]} />
        <Code label="On entry" lines={entry} />
        <Code label="On exit" lines={exit} />
        <table aria-label="Transitions">
          <tbody>
            {waysOutOf(chart, path).map((way, at) => {
              const { source, event, guard, targets, actions, others } = way;
              const code = [guard && `if ${guard}`, ...actions].filter(Boolean).join('; ');
              return (
                <tr key={at}>
                  <th scope="row">{event}</th>
                  <td class={isFailing(way) ? 'state-card-failing' : undefined}>
                    {targets.length > 0 ? `→ ${targets.join(', ')}` : <span class="muted">stays</span>}
                    {others > 0 && <span class="muted"> or {others} others</span>}
                  </td>
                  <td class="clipped muted mono" title={code}>
                    {code}
                  </td>
                  <td class="caption">{source !== path && `from ${source || 'any state'}`}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}
