import './recording-list.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { quoted } from '../../../gateway/console/words.ts';
import { commandToOpen } from '../../../recording/replay-command.ts';
import type { SavedRecording } from '../../../recording/saved-recordings.ts';
import { useCommand } from '../../console/use-command.ts';
import { Badge } from '../../ui/badge.tsx';
import { Empty, Pending } from '../../ui/empty.tsx';
import { countOf, formatAgo, formatBytes } from '../../ui/format.ts';
import { Icon } from '../../ui/icon.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { download, useRecordings } from './use-recordings.ts';

const MOST_BESIDE_A_TROUBLE = 3;

function Recording({ file, path, kind, bots, madeAt, bytes }: SavedRecording): VNode {
  const [fault, setFault] = useState<string>();
  const [isCopied, setCopied] = useState(false);
  const command = commandToOpen(path);
  const who = !bots ? 'Every bot' : bots.length <= 2 ? bots.join(', ') : countOf(bots.length, 'bot');
  const onFault = ({ message }: Error): void => setFault(message);
  return (
    <li class="recording" onPointerLeave={() => setCopied(false)}>
      <div>
        <strong class="clipped">{who}</strong>
        <Badge tone={kind === 'crash' || kind === 'stall' ? 'bad' : 'muted'}>{kind}</Badge>
        <span class="muted push">
          {formatAgo(new Date(madeAt).getTime(), Date.now())} · {formatBytes(bytes)}
        </span>
        {/* A browser offers its clipboard only over HTTPS or on this machine. */}
        {isSecureContext && (
          <IconButton
            icon={isCopied ? 'check' : 'copy'}
            label="Copy the command"
            onClick={() => navigator.clipboard.writeText(command).then(() => setCopied(true), onFault)}
          />
        )}
        <IconButton
          icon="download"
          label={`Download ${file}`}
          onClick={() => download(file).catch(onFault)}
        />
      </div>
      <code>{command}</code>
      {fault && (
        <p class="side-fault" role="alert">
          {fault}
        </p>
      )}
    </li>
  );
}

export function RecordingList(): VNode {
  const { recordings, error } = useRecordings();
  if (!recordings) return <Pending error={error} />;
  if (recordings.length === 0)
    return (
      <Empty icon="record" title="No recordings">
        A bot's last minutes are saved when it crashes or stalls, and by <code>record save</code> in the
        console.
      </Empty>
    );
  return (
    <ul class="side-list">
      {recordings.map((recording) => (
        <Recording key={recording.path} {...recording} />
      ))}
    </ul>
  );
}

/** The latest recordings of some bots, below a row of actions that ends in saving one of the first. */
export function RecordingsOf({ bots, actions }: { bots: string[]; actions: VNode }): VNode {
  const { recordings = [], refresh } = useRecordings();
  const [isSaving, setSaving] = useState(false);
  const { command, error } = useCommand();
  const theirs = recordings.filter((recording) => recording.bots?.some((bot) => bots.includes(bot)) ?? true);
  const save = async (): Promise<void> => {
    setSaving(true);
    await command(`record save name=${quoted(bots[0])}`);
    await refresh();
    setSaving(false);
  };
  return (
    <>
      <div class="side-actions">
        {actions}
        <button type="button" class="side-action" disabled={isSaving} onClick={save}>
          <Icon name="record" size={12} /> Save {bots[0]}'s last minutes
        </button>
      </div>
      {error && (
        <p class="side-fault" role="alert">
          {error}
        </p>
      )}
      {theirs.length > 0 && (
        <ul class="side-list">
          {theirs.slice(0, MOST_BESIDE_A_TROUBLE).map((recording) => (
            <Recording key={recording.path} {...recording} />
          ))}
        </ul>
      )}
    </>
  );
}
