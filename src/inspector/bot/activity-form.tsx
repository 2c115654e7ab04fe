import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { z } from 'zod';
import type { Assignment } from '../../../machines/activities/catalog.ts';
import { quoted, splitWords } from '../../gateway/console/words.ts';
import { askForJson } from '../ask.ts';
import { completionsOf } from '../console/run.ts';
import { useCommand } from '../console/use-command.ts';
import { capitalised, words } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';

type Schema = z.core.JSONSchema.JSONSchema;

interface Offer {
  type: string;
  description: string;
  parameters: Schema;
}

interface FieldProps {
  /** The command so far, from which the console knows what may follow. */
  line: string;
  name: string;
  schema: Schema;
  isRequired: boolean;
  given: unknown;
}

const asText = (value: unknown): string =>
  typeof value === 'object' ? JSON.stringify(value) : String(value ?? '');

/** The console converts and checks what is typed, so every parameter is a line of text. */
function Field({ line, name, schema, isRequired, given }: FieldProps): VNode {
  const id = useId();
  const [choices, setChoices] = useState<string[]>([]);
  const suggest = async (): Promise<void> => {
    const { suggestions } = await completionsOf(`${line} ${name}=`);
    setChoices(suggestions.map(({ text }) => splitWords(text)[0].text.slice(name.length + 1)));
  };
  return (
    <label>
      {capitalised(words(name))}
      <input
        name={name}
        list={id}
        required={isRequired}
        defaultValue={asText(given)}
        placeholder={isRequired ? '' : asText(schema.default ?? 'optional')}
        autocomplete="off"
        onFocus={suggest}
      />
      <datalist id={id}>
        {choices.map((choice) => (
          <option key={choice} value={choice} />
        ))}
      </datalist>
      <small>{schema.description}</small>
    </label>
  );
}

interface ActivityProps {
  name: string;
  assignment: Assignment;
}

function Choices({ name, assignment, onDone }: ActivityProps & { onDone(): void }): VNode {
  const [catalog, setCatalog] = useState<Offer[] | Error>([]);
  // What it had when the form was opened: `auto` may change that while somebody types.
  const [had] = useState<Record<string, unknown>>(assignment);
  const [type, setType] = useState<string>(assignment.type);
  const { command, error } = useCommand();
  const select = useRef<HTMLSelectElement>(null);
  useEffect(() => {
    select.current?.focus();
    askForJson<Offer[]>('api/catalog').then(setCatalog, setCatalog);
  }, []);
  if (catalog instanceof Error) return <p role="alert">{catalog.message}</p>;

  const offer = catalog.find((other) => other.type === type);
  const bot = `name=${quoted(name)}`;
  const line = `replace ${bot} ${type}`;
  const order = async (whole: string): Promise<unknown> => (await command(whole)) && onDone();
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const given = [...new FormData(event.currentTarget as HTMLFormElement)].filter(
      ([, value]) => value !== '',
    );
    order([line, ...given.map(([key, value]) => `${key}=${quoted(String(value))}`)].join(' '));
  };
  return (
    <form style={{ display: 'contents' }} onSubmit={onSubmit}>
      <select
        ref={select}
        aria-label="Activity"
        value={type}
        onChange={({ currentTarget }) => setType(currentTarget.value)}
      >
        {catalog.map((other) => (
          <option key={other.type}>{other.type}</option>
        ))}
      </select>
      <p>{offer?.description}</p>
      {Object.entries(offer?.parameters.properties ?? {}).map(([key, schema]) => (
        <Field
          key={`${type} ${key}`}
          line={line}
          name={key}
          schema={schema as Schema}
          isRequired={offer?.parameters.required?.includes(key) ?? false}
          given={type === had.type ? had[key] : undefined}
        />
      ))}
      {error && <p role="alert">{capitalised(error)}</p>}
      <footer>
        <button type="button" onClick={() => order(`cancel ${bot}`)}>
          Cancel its Activity
        </button>
        <button type="submit">Replace</button>
      </footer>
    </form>
  );
}

export function ActivityForm({ isAuto, ...props }: ActivityProps & { isAuto: boolean }): VNode {
  const { type } = props.assignment;
  const id = useId();
  const popover = useRef<HTMLDivElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" popovertarget={id}>
        <span class="muted">Activity</span> {isAuto && type !== 'auto' ? `auto › ${type}` : type}{' '}
        <Icon name="down" size={12} />
      </button>
      <div
        id={id}
        ref={popover}
        class="bot-popover"
        popover="auto"
        role="dialog"
        aria-label="Change the Activity"
        onToggle={({ newState }) => setIsOpen(newState === 'open')}
      >
        {isOpen && <Choices {...props} onDone={() => popover.current?.hidePopover()} />}
      </div>
    </>
  );
}
