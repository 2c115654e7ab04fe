import './key-sheet.css';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { IconButton } from '../ui/icon-button.tsx';
import { bindings, useKeys } from '../ui/keys.ts';

const EVERYWHERE = 'Anywhere';
const SPELT: Record<string, string> = {
  ' ': 'Space',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Escape: 'Esc',
};

/** The keys of whatever is now shown, and the button that opens their list. */
export function KeySheet(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = (): void => dialog.current?.showModal();
  useKeys(EVERYWHERE, [{ keys: ['?'], does: 'Show these keys', run: open }]);
  const groups = new Set([EVERYWHERE, ...bindings.value.map(({ group }) => group)]);
  return (
    <>
      <IconButton icon="help" label="Keys" onClick={open} />
      <dialog ref={dialog} class="key-sheet" aria-label="Keys" closedby="any">
        <div class="panel-head">
          <h2>Keys</h2>
          <span class="push" />
          <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
        </div>
        <div class="key-sheet-groups">
          {[...groups].map((name) => (
            <section key={name}>
              <h3 class="caption">{name}</h3>
              {bindings.value
                .filter(({ group }) => group === name)
                .map(({ keys, does }) => (
                  <p key={does}>
                    <span>{does}</span>
                    {keys.map((key) => (
                      <kbd key={key}>{SPELT[key] ?? key}</kbd>
                    ))}
                  </p>
                ))}
            </section>
          ))}
        </div>
      </dialog>
    </>
  );
}
