import './why-panel.css';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Explanation } from '../../../actors/bot-reasons.ts';
import type { Agenda } from '../../decision/words/agenda.ts';
import type { Comparison } from '../../decision/words/contests.ts';
import { formulaOf } from '../../gateway/bot/formula.ts';
import { clock } from '../clock/clock-state.ts';
import { Pending } from '../ui/empty.tsx';
import { capitalised, countOf, formatAgo, formatCount, formatSpan, words } from '../ui/format.ts';
import { Meter } from '../ui/meter.tsx';
import { useTopic } from '../use-topic.ts';
import { Section } from './section.tsx';

const STEPS_SHOWN = 6;

interface RankProps {
  name: string;
  figure: string;
  /** Of the winner's merit. */
  share: number;
  isWinner: boolean;
  detail?: string;
}

function Rank({ name, figure, share, isWinner, detail }: RankProps): VNode {
  return (
    <li class={isWinner ? 'why-rank why-winner' : 'why-rank'}>
      <span class="clipped" title={name}>
        {capitalised(name)}
      </span>
      <Meter label="Merit" value={share} max={1} tone={isWinner ? 'live' : 'muted'} />
      <span>{figure}</span>
      {detail && <small class="muted">{detail}</small>}
    </li>
  );
}

function Candidates({ title, measure, candidates, earlierAim }: Comparison & { earlierAim?: string }): VNode {
  const lowest = Math.max(1, candidates[0].price ?? 1);
  return (
    <Section title={title} note={earlierAim ? `Earlier, to ${earlierAim}` : `Cheapest wins: ${measure}`}>
      {candidates.map(({ name, price, isAtLeast }, place) => (
        <Rank
          key={place}
          name={name}
          figure={price === undefined ? 'ruled out' : `${isAtLeast ? '≥ ' : ''}${formatCount(price)}`}
          share={price === undefined ? 0 : lowest / Math.max(1, price)}
          isWinner={place === 0 && price !== undefined && !earlierAim}
        />
      ))}
    </Section>
  );
}

function Steps({ title, steps }: Agenda): VNode {
  const more = steps.length - STEPS_SHOWN;
  return (
    <Section title={title} note={more > 0 ? `and ${more} more` : undefined}>
      {steps.slice(0, STEPS_SHOWN).map(({ what, of, done, count }, place) => (
        <li key={place} class="section-line">
          <span class="clipped" title={of && `${capitalised(what)}: ${of}`}>
            {capitalised(what)} {of && <span class="muted">· {of}</span>}
          </span>
          {count && <span>{`${done}/${count}`}</span>}
        </li>
      ))}
    </Section>
  );
}

function Activity({ type, reason, options = [] }: NonNullable<Explanation['activity']>): VNode {
  return (
    <Section title={`Why ${type}`} note={options.length > 0 ? 'Its last review: highest wins' : undefined}>
      <li>{capitalised(reason)}.</li>
      {options.map(({ what, score, worth, factors }, place) => (
        <Rank
          key={place}
          name={what}
          figure={score.toFixed(2)}
          share={score / (options[0].score || 1)}
          isWinner={place === 0}
          detail={formulaOf(worth, factors)}
        />
      ))}
    </Section>
  );
}

/** Its own component, so that the passing of time redraws nothing else. */
function Ago({ atMs }: { atMs: number }): VNode {
  const nowMs = useTopic('status', {}).state.value?.nowMs ?? atMs;
  return (
    <span class="muted">
      {atMs > nowMs + 1000 ? `again in ${formatSpan(atMs - nowMs)}` : formatAgo(atMs, nowMs)}
    </span>
  );
}

function Setbacks({ failures, questsAside }: Explanation): VNode {
  return (
    <Section title="Setbacks">
      {questsAside.map(({ name, reason, untilMs }, place) => (
        <li key={place} class="section-line">
          <span>{`${name}: ${words(reason)}`}</span>
          {untilMs ? <Ago atMs={untilMs} /> : <span class="muted">given up</span>}
        </li>
      ))}
      {failures.map(({ objective, reason, atMs }, place) => (
        <li key={`failure ${place}`} class="section-line">
          <span class="clipped">{`${capitalised(words(objective))} failed: ${words(reason)}`}</span>
          <Ago atMs={atMs} />
        </li>
      ))}
    </Section>
  );
}

function Passed({ steps }: { steps: string[] }): VNode | null {
  if (steps.length === 0) return null;
  return (
    <details class="why-passed">
      <summary>{`${countOf(steps.length, 'step')} would have come first, and did not apply`}</summary>
      <ol>
        {steps.map((text, place) => (
          <li key={place}>{capitalised(text)}</li>
        ))}
      </ol>
    </details>
  );
}

function Verdict({ objective, absence }: Explanation): VNode {
  const { aim, reason, interrupted, sinceMs, passed = [] } = objective ?? {};
  const headline = capitalised(aim ?? (absence ? 'No Objective' : 'Choosing'));
  return (
    <div class="why-verdict">
      <div class="section-line">
        <strong class="clipped" title={headline}>
          {headline}
        </strong>
        {sinceMs !== undefined && <Ago atMs={sinceMs} />}
      </div>
      {!objective && <p>{capitalised(absence ?? 'it is between two Objectives')}.</p>}
      {reason && <p>Because {reason}.</p>}
      {objective && !reason && <p class="muted">Its reason was not kept.</p>}
      {interrupted && <p class="muted">It broke off {words(interrupted)} for this.</p>}
      <Passed steps={passed} />
    </div>
  );
}

/** Most Objectives compare nothing, and last only seconds, so the latest that did stays to be read. */
function Comparisons({ objective }: Explanation): VNode | null {
  const jumps = useComputed(() => clock.value?.jumps).value;
  const latest = useMemo<{ objective?: Explanation['objective']; mostRows: number }>(
    () => ({ mostRows: 0 }),
    [jumps],
  );
  if (objective?.comparisons.length) latest.objective = objective;
  if (!latest.objective) return null;
  const { aim, comparisons } = latest.objective;
  latest.mostRows = Math.max(latest.mostRows, comparisons[0].candidates.length);
  const earlierAim = latest.objective === objective ? undefined : aim;
  return (
    <div class="why-comparisons" style={{ '--rows': latest.mostRows }}>
      {comparisons.map((comparison) => (
        <Candidates key={comparison.title} {...comparison} earlierAim={earlierAim} />
      ))}
    </div>
  );
}

export function WhyPanel({ name }: { name: string }): VNode {
  const { state, error } = useTopic('why', { bot: name });
  const why = state.value;
  if (!why) return <Pending error={error.value} />;
  return (
    <div class="sections">
      <Verdict {...why} />
      {!why.absence && <Comparisons {...why} />}
      {why.agenda && <Steps {...why.agenda} />}
      {why.activity && <Activity {...why.activity} />}
      {why.failures.length + why.questsAside.length > 0 && <Setbacks {...why} />}
    </div>
  );
}
