import { activities } from '../../../machines/activities/catalog.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import type { Subject } from '../subject.ts';
import type { Glossary } from './pairs.ts';
import type { Field } from './selector.ts';

const zonesOf = (atlas: Atlas): Map<string, number> =>
  new Map(atlas.table('areas').flatMap(({ id, name, zone }) => (zone ? [] : [[name, id]])));

/** Every value that a field of a selector can have, if they can be listed. */
export function vocabularyOf({ atlas }: Subject, field: Field): string[] | undefined {
  if (field === 'activity') return Object.keys(activities);
  if (field === 'zone') return [...zonesOf(atlas).keys(), 'none'];
  return undefined;
}

export const glossaryOf =
  ({ atlas }: Subject): Glossary =>
  (key) =>
    key === 'zone' ? zonesOf(atlas) : undefined;
