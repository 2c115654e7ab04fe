import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { quoted } from '../../gateway/console/words.ts';
import { useCommand } from '../console/use-command.ts';
import { Icon } from '../ui/icon.tsx';

interface StatelyProps {
  name: string;
  /** Its address, while the inspector is attached to this bot. */
  viewer: string | undefined;
}

export function StatelyButton({ name, viewer }: StatelyProps): VNode {
  const id = useId();
  const { command, error } = useCommand();
  const [opened, setOpened] = useState<{ viewer: string }>();
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => {
    if (!opened || opened.viewer !== viewer) return setOpened(undefined);
    const closing = import('./stately-viewer.ts').then(({ openViewer }) => openViewer(name, opened.viewer));
    closing.then(
      () => setTrouble(undefined),
      ({ message }: Error) => setTrouble(message),
    );
    return () => void closing.then((close) => close(), String);
  }, [name, viewer, opened]);
  return (
    <>
      <button type="button" popovertarget={id} style={viewer ? { color: 'var(--live)' } : undefined}>
        Stately{viewer && ': on'}
      </button>
      <div id={id} class="bot-popover" popover="auto" role="dialog" aria-label="Stately's inspector">
        <strong>Stately's inspector</strong>
        <p>
          Its viewer is hosted elsewhere{viewer && `, at ${new URL(viewer).host}`}. Once you open it, it is
          given {name}'s charts, events and contexts, for as long as this page shows {name}.
        </p>
        {(error ?? trouble) && <p role="alert">{error ?? trouble}</p>}
        <footer>
          {viewer && (
            <button type="button" onClick={() => command('stately off')}>
              Detach
            </button>
          )}
          <button
            type="button"
            onClick={() => (viewer ? setOpened({ viewer }) : command(`stately name=${quoted(name)}`))}
          >
            {viewer ? 'Open the viewer' : 'Attach'} {viewer && <Icon name="external" />}
          </button>
        </footer>
      </div>
    </>
  );
}
