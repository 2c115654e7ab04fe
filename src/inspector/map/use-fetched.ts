import { useEffect, useState } from 'preact/hooks';
import { askForJson } from '../ask.ts';
import { isConnected } from '../connection.ts';

interface Fetched<Value> {
  path?: string;
  value?: Value;
  error?: string;
}

/** The JSON at a route that never changes. One that has failed is asked for again when the connection is back. */
export function useFetched<Value>(path: string): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value>>({});
  const current = fetched.path === path ? fetched : {};
  const isWanted = isConnected.value && current.value === undefined;
  useEffect(() => {
    if (!isWanted) return undefined;
    const wish = new AbortController();
    askForJson<Value>(path, wish.signal).then(
      (value) => setFetched({ path, value }),
      (error) => wish.signal.aborted || setFetched({ path, error: error.message }),
    );
    return () => wish.abort();
  }, [path, isWanted]);
  return current;
}
