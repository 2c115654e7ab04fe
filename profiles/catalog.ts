import type { ClassName } from '../src/atlas/classes.ts';
import { druidSpecs } from './druid/specs.ts';
import { hunterSpecs } from './hunter/specs.ts';
import { mageSpecs } from './mage/specs.ts';
import { paladinSpecs } from './paladin/specs.ts';
import { priestSpecs } from './priest/specs.ts';
import type { Profile, ProfileText } from './profile.ts';
import { readProfile } from './read-profile.ts';
import { rogueSpecs } from './rogue/specs.ts';
import { shamanSpecs } from './shaman/specs.ts';
import { warlockSpecs } from './warlock/specs.ts';
import { warriorSpecs } from './warrior/specs.ts';

/** A class's first is its default. */
export const BUILT_IN: readonly ProfileText[] = [
  ...warriorSpecs,
  ...paladinSpecs,
  ...hunterSpecs,
  ...rogueSpecs,
  ...priestSpecs,
  ...shamanSpecs,
  ...mageSpecs,
  ...warlockSpecs,
  ...druidSpecs,
];

const read = new WeakMap<ProfileText, Profile>();

function readOnce(text: ProfileText): Profile {
  const profile = read.get(text) ?? readProfile(text);
  read.set(text, profile);
  return profile;
}

/** A built-in profile: the class's first, if the spec is not one of its own. */
export function profileFor(className: ClassName, spec?: string): Profile {
  const ofClass = BUILT_IN.filter((text) => text.class === className);
  return readOnce(ofClass.find((text) => text.spec === spec) ?? ofClass[0]);
}

/** The profile of a roster's entry, which carries the text of one that is the operator's own. */
export const profileOf = (entry: { class: ClassName; spec?: string; profile?: ProfileText }): Profile =>
  entry.profile ? readOnce(entry.profile) : profileFor(entry.class, entry.spec);

/** The built-in profiles, with the operator's in place of those of the same class and spec, or after them. */
export function withOwn(own: readonly ProfileText[]): ProfileText[] {
  const byName = new Map([...BUILT_IN, ...own].map((text) => [`${text.class} ${text.spec}`, text]));
  return [...byName.values()];
}
