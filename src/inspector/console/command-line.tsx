import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Completions, Suggestion } from '../../gateway/console/result.ts';
import { commonStart } from '../../gateway/console/words.ts';
import { clamp } from '../ui/clamp.ts';
import { closeConsole, summons, typed } from './drawer-state.ts';
import { completionsOf } from './run.ts';
import { enter, pastLines, running } from './transcript.ts';

const SETTLE_MS = 60;

type Offer = Completions & { line: string };

/** The bot on view comes first wherever a name may stand. */
async function offerFor(line: string, bot: string | undefined): Promise<Offer> {
  const completions = await completionsOf(line);
  const word = line.slice(completions.from).toLowerCase();
  if (!bot || !completions.takesName || !bot.toLowerCase().startsWith(word)) return { ...completions, line };
  const others = completions.suggestions.filter(({ text }) => text.toLowerCase() !== `${bot.toLowerCase()} `);
  return { ...completions, line, suggestions: [{ text: `${bot} `, about: 'the bot on view' }, ...others] };
}

/** Until the gateway has answered for the line as it now is, its last offer is narrowed here. */
function stillFitting({ line: offered, from, suggestions }: Offer, line: string): Suggestion[] {
  if (line === offered) return suggestions;
  const word = line.slice(from).toLowerCase();
  const goesOn = (text: string): boolean => text.length > word.length && text.toLowerCase().startsWith(word);
  return line.startsWith(offered.slice(0, from)) ? suggestions.filter(({ text }) => goesOn(text)) : [];
}

export function CommandLine({ bot, onEnter }: { bot?: string; onEnter(): void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const offer = useSignal<Offer | undefined>(undefined);
  /** Off for a line that is recalled, so that the arrows go on through the history. */
  const isSuggesting = useSignal(false);
  /** By its text, since the list may be renewed under it. */
  const chosen = useSignal<string | undefined>(undefined);
  const recall = useRef({ at: -1, draft: '' });
  const line = typed.value;
  const shown = isSuggesting.value && line !== '' ? offer.value : undefined;
  const suggestions = shown ? stillFitting(shown, line) : [];
  const active = suggestions.findIndex(({ text }) => text === chosen.value);

  useLayoutEffect(() => {
    input.current?.focus();
    isSuggesting.value = typed.peek().endsWith(' ');
  }, [summons.value]);

  useEffect(() => {
    if (!isSuggesting.value || line === '') {
      offer.value = undefined;
      return;
    }
    const timer = setTimeout(async () => {
      const fresh = await offerFor(line, bot);
      if (typed.peek() === line) offer.value = fresh;
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [line, bot, isSuggesting.value]);

  useEffect(() => {
    document.getElementById(`console-option-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  function type(text: string, suggests = true): void {
    typed.value = text;
    // A key that follows at once must find it there.
    if (input.current && input.current.value !== text) input.current.value = text;
    isSuggesting.value = suggests;
    chosen.value = undefined;
    if (suggests) recall.current.at = -1;
  }

  const accept = ({ line: offered, from }: Offer, text: string): void => type(offered.slice(0, from) + text);

  async function complete(asked: string): Promise<void> {
    const fresh = offer.peek()?.line === asked ? (offer.peek() as Offer) : await offerFor(asked, bot);
    const texts = fresh.suggestions.map(({ text }) => text);
    const common = commonStart(texts);
    if (typed.peek() !== asked || texts.length === 0) return;
    if (texts.length === 1 || common.length > asked.length - fresh.from) accept(fresh, common);
    else if (bot && texts[0] === `${bot} `) accept(fresh, texts[0]);
    else {
      offer.value = fresh;
      chosen.value = texts[0];
    }
  }

  function browse(step: number): void {
    const lines = pastLines();
    const { at, draft } = recall.current;
    const next = clamp(at + step, -1, lines.length - 1);
    if (next === at) return;
    recall.current = { at: next, draft: at < 0 ? typed.peek() : draft };
    type(lines[next] ?? draft, false);
  }

  /** Returns whether the key was the console's. */
  function press({ key, ctrlKey, shiftKey }: KeyboardEvent, field: HTMLInputElement): boolean {
    // From the signals, since keys may come faster than the page is drawn.
    const offered = isSuggesting.peek() && field.value !== '' ? offer.peek() : undefined;
    const texts = offered ? stillFitting(offered, field.value).map(({ text }) => text) : [];
    const at = texts.indexOf(chosen.peek() ?? '');
    const count = texts.length;
    const isTab = key === 'Tab' && !shiftKey;
    if (offered && at >= 0 && (isTab || key === 'Enter')) accept(offered, texts[at]);
    else if (isTab && isSuggesting.peek() && field.value !== '') complete(field.value);
    else if (key === 'Enter' && field.value.trim() !== '') {
      enter(field.value.trim());
      type('');
      onEnter();
    } else if (key === 'ArrowDown' && count > 0) chosen.value = texts[(at + 1) % count];
    else if (key === 'ArrowUp' && count > 0) chosen.value = texts.at(Math.max(at, 0) - 1);
    else if (key === 'ArrowUp' || key === 'ArrowDown') browse(key === 'ArrowUp' ? 1 : -1);
    else if (key === 'Escape' && count > 0) type(field.value, false);
    else if (key === '`' && field.value === '') closeConsole();
    else if (key === 'c' && ctrlKey && field.selectionStart === field.selectionEnd) {
      if (running.value.length > 0) running.value.at(-1)?.stop();
      else type('');
    } else return false;
    return true;
  }

  return (
    <div class="console-line">
      {shown && suggestions.length > 0 && (
        <div
          id="console-options"
          class="console-options"
          role="listbox"
          aria-label="Completions"
          style={{ '--column': Math.min(shown.from, 60) }}
        >
          {suggestions.map(({ text, about }, at) => (
            <div
              key={text}
              id={`console-option-${at}`}
              role="option"
              tabIndex={-1}
              aria-selected={at === active}
              onMouseDown={(event) => {
                event.preventDefault();
                accept(shown, text);
              }}
            >
              <code>{text}</code>
              <span class="clipped muted">{about}</span>
            </div>
          ))}
        </div>
      )}
      <span class="console-prompt" />
      <input
        ref={input}
        role="combobox"
        aria-label="Command"
        aria-autocomplete="list"
        aria-expanded={suggestions.length > 0}
        aria-controls="console-options"
        aria-activedescendant={active >= 0 ? `console-option-${active}` : undefined}
        aria-describedby="console-usage"
        placeholder={bot ? `Type a command for ${bot}, or help` : 'Type a command, or help'}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={line}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => type(typed.peek(), false)}
        onKeyDown={(event) =>
          !event.isComposing && press(event, event.currentTarget) && event.preventDefault()
        }
      />
      <code id="console-usage" class="clipped muted">
        {shown?.usage}
      </code>
    </div>
  );
}
