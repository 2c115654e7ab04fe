import './console-drawer.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { quoted } from '../../gateway/console/words.ts';
import { route, view } from '../route.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { useKeys } from '../ui/keys.ts';
import { useIsReplay } from '../use-is-replay.ts';
import { Answer } from './answer.tsx';
import { CommandLine } from './command-line.tsx';
import { closeConsole, isOpen, openConsole, toggleConsole } from './drawer-state.ts';
import { Grip, height } from './grip.tsx';
import { clear, type Entry, enter, entries } from './transcript.ts';

const NEAR_THE_END_PX = 24;
const FIRST_STEPS = {
  status: 'the fleet at a glance',
  'bots class=mage level>=2': 'pick bots by what they are',
  'watch all': 'follow what changes',
  help: 'every command',
};

/** Those that look run at once; those that order are only typed. */
const BOT_ACTIONS = [
  { label: 'Why', command: 'why' },
  { label: 'Show', command: 'show' },
  { label: 'Watch', command: 'watch' },
  { label: 'Replace…', command: 'replace', orders: true },
  { label: 'Cancel…', command: 'cancel', orders: true },
  { label: 'Log out…', command: 'logout', orders: true },
];

function Exchange({ entry }: { entry: Entry }): VNode {
  // A watch renews the list several times a second, and the other entries need not be drawn again.
  return useMemo(
    () => (
      <div class="console-entry" data-state={entry.state}>
        <div class="console-echo">
          <span class="console-prompt" />
          <code>{entry.line}</code>
        </div>
        {entry.blocks.map((block, at) => (
          <Answer key={entry.dropped + at} block={block} />
        ))}
        {entry.state === 'running' && (
          <button
            type="button"
            class="console-stop"
            aria-label={`Stop ${entry.line}`}
            onClick={() => {
              entry.stop();
              openConsole();
            }}
          >
            Stop <kbd>Ctrl+C</kbd>
          </button>
        )}
      </div>
    ),
    [entry],
  );
}

function Drawer(): VNode {
  const bot = view.value === 'bot' ? route.value.bot : undefined;
  const isReplay = useIsReplay();
  const log = useRef<HTMLDivElement>(null);
  /** Whether the log moves with its output. Scrolling back stops that. */
  const follows = useRef(true);
  const follow = (): void => {
    follows.current = true;
  };

  useLayoutEffect(() => {
    const last = log.current?.lastElementChild as HTMLElement | null;
    if (!log.current || !last || !follows.current) return;
    // A long answer is read from its top, and one that grows from its end.
    log.current.scrollTop = entries.value.at(-1)?.isStreamed ? log.current.scrollHeight : last.offsetTop;
  }, [entries.value]);

  function act({ command, orders }: (typeof BOT_ACTIONS)[number]): void {
    follow();
    const line = `${command} ${quoted(bot ?? '')}`;
    if (!orders) enter(line);
    openConsole(orders ? `${line}${command === 'replace' ? ' ' : ''}` : undefined);
  }

  return (
    <section
      class="panel console"
      aria-label="Console"
      style={{ height: `${height.value}px` }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || event.defaultPrevented) return;
        event.preventDefault();
        closeConsole();
      }}
    >
      <Grip />
      <header class="panel-head">
        <h2>Console</h2>
        {bot && (
          <fieldset class="console-actions" aria-label={`Commands for ${bot}`}>
            <span class="muted clipped">{bot}</span>
            {BOT_ACTIONS.filter(({ orders }) => !(orders && isReplay)).map((action) => (
              <button key={action.command} type="button" onClick={() => act(action)}>
                {action.label}
              </button>
            ))}
          </fieldset>
        )}
        <span class="push caption console-keys">
          <kbd>Tab</kbd> completes <kbd>↑</kbd> recalls <kbd>Esc</kbd> closes
        </span>
        <button type="button" class="console-clear" onClick={() => clear()}>
          Clear
        </button>
        <IconButton icon="close" label="Close the console" onClick={closeConsole} />
      </header>
      <div
        ref={log}
        class="panel-body console-log"
        role="log"
        aria-label="Answers"
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          follows.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
        }}
      >
        {entries.value.length === 0 && (
          <Answer
            block={{
              kind: 'facts',
              facts: Object.entries(FIRST_STEPS).map(([text, about]) => [
                { text, command: text },
                { text: about, tone: 'muted' },
              ]),
            }}
          />
        )}
        {entries.value.map((entry) => (
          <Exchange key={entry.id} entry={entry} />
        ))}
      </div>
      <CommandLine bot={bot} onEnter={follow} />
    </section>
  );
}

export function ConsoleDrawer(): VNode | null {
  useKeys('Console', [
    { keys: ['`'], does: 'Open the console', run: () => openConsole() },
    { keys: ['Ctrl+`'], does: 'Open or close it, even while typing', run: toggleConsole },
    { keys: ['Ctrl+c'], does: 'Stop the command that is running' },
  ]);
  return isOpen.value ? <Drawer /> : null;
}
