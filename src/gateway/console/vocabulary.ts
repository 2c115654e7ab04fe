import type { AnyStateMachine } from 'xstate';
import { session } from '../../../machines/session/session.ts';
import { BUILT_IN } from '../../../profiles/catalog.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { ClassId } from '../../atlas/classes.ts';
import { dungeonsOf } from '../../decision/dungeon/directory.ts';
import type { Subject } from '../subject.ts';
import type { Glossary } from './pairs.ts';
import type { Field } from './selector.ts';

// The words that the console knows of the world and the bots, for completion and for catching slips.

const zonesOf = (atlas: Atlas): Map<string, number> =>
  new Map(atlas.table('areas').flatMap(({ id, name, zone }) => (zone ? [] : [[name, id]])));

const objectiveNames = ({ repertoire }: Subject): string[] =>
  Object.values(repertoire.activities)
    .flatMap(({ machine }) => Object.values(machine.implementations.actors))
    .flatMap((actor) => (actor as AnyStateMachine).id ?? []);

const VOCABULARIES: Partial<Record<Field, (subject: Subject) => string[]>> = {
  class: () => Object.keys(ClassId),
  spec: ({ bots, repertoire }) =>
    [...BUILT_IN, ...repertoire.profiles, ...Array.from(bots.values(), ({ mind }) => mind.profile)].map(
      ({ spec }) => spec,
    ),
  zone: ({ atlas }) => [...zonesOf(atlas).keys(), 'none'],
  activity: ({ repertoire }) => Object.keys(repertoire.activities),
  objective: (subject) => [...objectiveNames(subject).sort(), 'none'],
  session: () => Object.keys(session.states),
  life: () => ['alive', 'dead', 'ghost'],
};

/** Every value that a field of a selector can have, if they can be listed. */
export function vocabularyOf(subject: Subject, field: Field): string[] | undefined {
  const words = VOCABULARIES[field]?.(subject);
  return words && [...new Set(words)];
}

const byName = (rows: readonly { name: string }[]): Map<string, string> =>
  new Map(rows.map(({ name }) => [name, name]));

export const glossaryOf =
  ({ atlas }: Subject): Glossary =>
  (key) => {
    if (key === 'zone') return zonesOf(atlas);
    if (key === 'dungeon') return byName(dungeonsOf(atlas));
    if (key !== 'to') return undefined;
    return byName([...atlas.table('areas'), ...atlas.table('teleports'), ...atlas.table('taxiNodes')]);
  };
