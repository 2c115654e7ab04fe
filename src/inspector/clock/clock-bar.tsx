import './clock-bar.css';
import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { quoted } from '../../gateway/console/words.ts';
import type { ClockState } from '../../gateway/topics/clock.ts';
import { route } from '../route.ts';
import { formatClock } from '../ui/format.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { useKeys } from '../ui/keys.ts';
import { useTopic } from '../use-topic.ts';
import { BreakpointMenu } from './breakpoint-menu.tsx';
import { ClockNotice } from './clock-notice.tsx';
import { clock, steer, steerInTurn } from './clock-state.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 25, 100, 1000];
/** Below this share of the speed, the pace is worth showing. */
const KEPT_SHARE = 0.9;

const isMoving = ({ paused, stepping }: ClockState): boolean => !paused || stepping;

function playOrPause(state: ClockState): void {
  const { nowMs, recording } = state;
  if (isMoving(state)) void steer('pause');
  else if (recording && nowMs >= recording.toMs) void steer('seek start').then(() => steer('resume'));
  else void steer('resume');
}

function Controls({ state }: { state: ClockState }): VNode {
  const { nowMs, speed, pace, paused, stepping, recording } = state;
  const { bot } = route.value;
  const onKey = (line: string) => (event: KeyboardEvent) => (event.repeat ? steerInTurn(line) : steer(line));
  const [slower = speed, faster = speed] = [
    SPEEDS.findLast((one) => one < speed),
    SPEEDS.find((one) => one > speed),
  ];
  useKeys('Time', [
    { keys: [' ', 'p'], does: 'Pause, or play', run: ({ repeat }) => repeat || playOrPause(state) },
    { keys: ['.'], does: 'Step one frame', run: onKey('step') },
    ...(recording ? [{ keys: [','], does: 'Step one frame back', run: onKey('step back') }] : []),
    ...(bot
      ? [{ keys: ['n'], does: "Step to this bot's next state", run: onKey(`step until ${quoted(bot)}`) }]
      : []),
    { keys: ['<'], does: 'Slower', run: onKey(`speed ${slower}`) },
    { keys: ['>'], does: 'Faster', run: onKey(`speed ${faster}`) },
  ]);
  const isShownPace = pace !== undefined && (stepping || pace < speed * KEPT_SHARE);
  return (
    <fieldset class="clock-bar" aria-label="Time" data-paused={paused}>
      {isShownPace && (
        <span class="clock-pace" title="The speed that this machine is keeping">
          keeping {pace}×
        </span>
      )}
      <span class="clock-transport">
        {recording && (
          <IconButton
            icon="stepBack"
            label="Step back"
            disabled={nowMs <= recording.fromMs}
            onClick={() => steer('step back')}
          />
        )}
        <IconButton
          icon={isMoving(state) ? 'pause' : 'play'}
          label={isMoving(state) ? 'Pause' : 'Play'}
          onClick={() => playOrPause(state)}
        />
        <IconButton
          icon="step"
          label="Step"
          disabled={recording && nowMs >= recording.toMs}
          onClick={() => steer('step')}
        />
        <span class="clock-time" role="timer" aria-label="The bots' time">
          {formatClock(nowMs, paused ? 2 : 0)}
        </span>
        <select
          aria-label="Speed"
          title="Speed"
          value={speed}
          onChange={({ currentTarget }) => steer(`speed ${currentTarget.value}`)}
        >
          {[...new Set([...SPEEDS, speed])]
            .sort((one, other) => one - other)
            .map((one) => (
              <option key={one} value={one}>
                {one}×
              </option>
            ))}
        </select>
      </span>
      <BreakpointMenu />
      <ClockNotice state={state} />
    </fieldset>
  );
}

function Following(): VNode | null {
  const { state } = useTopic('clock', {});
  useSignalEffect(() => {
    clock.value = state.value;
    // The gateway may come back with an emulator, which has no clock.
    return () => {
      clock.value = undefined;
    };
  });
  return state.value ? <Controls state={state.value} /> : null;
}

/** Nothing on an emulator, which keeps its own time. It also keeps the `clock` signal up to date. */
export function ClockBar(): VNode | null {
  const kind = useTopic('status', {}).state.value?.kind;
  return kind === undefined || kind === 'emulator' ? null : <Following />;
}
