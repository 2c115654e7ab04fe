import type { Guid } from '../../protocol/guid.ts';
import type { Mind } from '../memory.ts';

/** A mind that can ask to be woken. */
export interface Attentive extends Mind {
  reached(atMs: number): boolean;
}

/** An Action that a bot takes whatever else it is doing. */
export type Gesture = () => void;

type Matter =
  'lead' | 'raid' | 'removal' | 'leaving' | 'wayOut' | 'parting' | 'slate' | 'inquiry' | 'sharing';

/** What a bot keeps in mind of its dealings with one party. Plain data. */
export interface Etiquette {
  party: number | undefined;
  /** When each matter that has come up is next to be acted on. */
  dueAtMs: Partial<Record<Matter, number>>;
  /** Every bot that has been listed. */
  bots: Guid[];
  /** The members with whom it has shared each quest. */
  shared: Map<number, Guid[]>;
}

export function etiquetteOf({ memory, client }: Mind): Etiquette {
  const party = memory.party?.party;
  if (memory.etiquette && memory.etiquette.party === party) return memory.etiquette;
  for (const invitee of client.view.courtesies.invitees.values()) invitee.times = 0;
  memory.etiquette = { party, dueAtMs: {}, bots: [], shared: new Map() };
  return memory.etiquette;
}

/** Gives a gesture once it has been called for throughout `afterMs`, and then every `againMs` while it still is. */
export function inDueCourse(
  mind: Attentive,
  matter: Matter,
  { afterMs, againMs }: { afterMs: number; againMs: number },
  gesture: Gesture | false | undefined,
): Gesture | undefined {
  const { dueAtMs } = etiquetteOf(mind);
  const { nowMs } = mind.client;
  const atMs = gesture ? (dueAtMs[matter] ?? nowMs + afterMs) : undefined;
  dueAtMs[matter] = atMs;
  if (!gesture || atMs === undefined || !mind.reached(atMs)) return undefined;
  return () => {
    dueAtMs[matter] = nowMs + againMs;
    gesture();
  };
}
