import { useComputed } from '@preact/signals';
import { useTopic } from './use-topic.ts';

/** The rest of the status changes all the time, and redraws nothing through this. */
export function useIsReplay(): boolean {
  const { state } = useTopic('status', {});
  return useComputed(() => state.value?.kind === 'replay').value;
}
