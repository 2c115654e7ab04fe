import { useEffect, useState } from 'preact/hooks';
import type { SavedRecording } from '../../../recording/saved-recordings.ts';
import { ask, askForJson } from '../../ask.ts';

const REFRESH_MS = 5000;

interface Listing {
  /** Newest first. */
  recordings?: SavedRecording[];
  error?: string;
}

/** The saved recordings, read again now and then, since a crash or a stall saves one by itself. */
export function useRecordings(): Listing & { refresh(): Promise<void> } {
  const [listing, setListing] = useState<Listing>({});
  const refresh = (): Promise<void> =>
    askForJson<SavedRecording[]>('api/recordings').then(
      (recordings) => setListing({ recordings }),
      ({ message }) => setListing((last) => ({ ...last, error: message })),
    );
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return { refresh, ...listing };
}

/** A plain link could not carry the token in a header. */
export async function download(file: string): Promise<void> {
  const response = await ask(`api/recordings/${encodeURIComponent(file)}`);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: file }).click();
  URL.revokeObjectURL(href);
}
