import './why-panel.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Explanation } from '../../../actors/bot-reasons.ts';
import type { Agenda } from '../../decision/words/agenda.ts';
import type { Comparison } from '../../decision/words/contests.ts';
import { Pending } from '../ui/empty.tsx';
import { capitalised, formatAgo, formatCount, formatSpan, words } from '../ui/format.ts';
import { Meter } from '../ui/meter.tsx';
import { useTopic } from '../use-topic.ts';
import { Section } from './section.tsx';

const STEPS_SHOWN = 6;

function Verdict({ headline, children }: { headline: string; children: ComponentChildren }): VNode {
  return (
    <div class="why-verdict">
      <strong>{capitalised(headline)}</strong>
      <p>{children}</p>
    </div>
  );
}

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

function Candidates({ title, measure, candidates }: Comparison): VNode {
  const lowest = Math.max(1, candidates[0].price ?? 1);
  return (
    <Section title={title} note={`Cheapest wins: ${measure}`}>
      {candidates.map(({ name, price, isAtLeast }, place) => (
        <Rank
          key={place}
          name={name}
          figure={price === undefined ? 'ruled out' : `${isAtLeast ? '≥ ' : ''}${formatCount(price)}`}
          share={price === undefined ? 0 : lowest / Math.max(1, price)}
          isWinner={place === 0 && price !== undefined}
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
          <span class="clipped">
            {capitalised(what)} <span class="muted">{of}</span>
          </span>
          {count && <span>{`${done}/${count}`}</span>}
        </li>
      ))}
    </Section>
  );
}

const terms = (figures: object, joint: string): string =>
  Object.entries(figures)
    .map(([name, figure]) => `${name} ${figure}`)
    .join(joint);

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
          detail={[terms(worth, ' + '), terms(factors, ' × ')].filter(Boolean).join(', × ')}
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
      {questsAside.map(({ name, reason, untilMs }) => (
        <li key={name} class="section-line">
          <span class="clipped">{`${name}: ${words(reason)}`}</span>
          {untilMs ? <Ago atMs={untilMs} /> : <span class="muted">given up</span>}
        </li>
      ))}
      {failures.map(({ objective, reason, atMs }) => (
        <li key={`${atMs} ${objective}`} class="section-line">
          <span class="clipped">{`${capitalised(words(objective))} failed: ${words(reason)}`}</span>
          <Ago atMs={atMs} />
        </li>
      ))}
    </Section>
  );
}

function Objective({ objective, absence }: Explanation): VNode {
  if (absence) return <Verdict headline="No Objective">{capitalised(absence)}.</Verdict>;
  if (!objective) return <Verdict headline="Choosing">It is between two Objectives.</Verdict>;
  const { aim, reason, interrupted, sinceMs, passed, comparisons } = objective;
  return (
    <>
      <Verdict headline={aim}>
        {reason && `Because ${reason}. `}
        {interrupted && `It broke off ${words(interrupted)} for this. `}
        {sinceMs !== undefined && <Ago atMs={sinceMs} />}
      </Verdict>
      {comparisons.map((comparison) => (
        <Candidates key={comparison.title} {...comparison} />
      ))}
      {passed.length > 0 && (
        <details class="why-passed">
          <summary>{`${passed.length} would have come first, and did not apply`}</summary>
          <ol>
            {passed.map((text) => (
              <li key={text}>{capitalised(text)}</li>
            ))}
          </ol>
        </details>
      )}
    </>
  );
}

export function WhyPanel({ name }: { name: string }): VNode {
  const { state, error } = useTopic('why', { bot: name });
  const why = state.value;
  if (!why) return <Pending error={error.value} />;
  return (
    <div class="sections">
      <Objective {...why} />
      {why.agenda && <Steps {...why.agenda} />}
      {why.activity && <Activity {...why.activity} />}
      {why.failures.length + why.questsAside.length > 0 && <Setbacks {...why} />}
    </div>
  );
}
