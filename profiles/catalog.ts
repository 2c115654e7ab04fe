import type { ClassName } from '../src/atlas/classes.ts';
import { frost } from './mage/frost.ts';
import { shadow } from './priest/shadow.ts';
import { NO_BUILD, type Profile } from './profile.ts';
import { arms } from './warrior/arms.ts';

export const profiles: readonly Profile[] = [arms, frost, shadow];

/** A class's first profile is its default. */
export const findProfile = (className: ClassName, spec?: string): Profile | undefined =>
  profiles.find((profile) => profile.class === className && (spec === undefined || profile.spec === spec));

/** For a character whose class has no profile. */
export const weaponOnly = (className: ClassName): Profile => ({
  ...NO_BUILD,
  class: className,
  spec: 'none',
  rotation: [],
  rest: [],
  buffs: [],
});

/** The spec's profile, or the class's first if none is named; a class with none fights with its weapon. */
export const profileFor = (className: ClassName, spec?: string): Profile =>
  findProfile(className, spec) ?? weaponOnly(className);
