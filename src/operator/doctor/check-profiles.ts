import { withOwn } from '../../../profiles/catalog.ts';
import type { ProfileText } from '../../../profiles/profile.ts';
import { readProfile } from '../../../profiles/read-profile.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { ClassId } from '../../atlas/classes.ts';
import { allows, POINTS_PER_ROW, type Talent } from '../../atlas/content.ts';
import { type Finding, ok, warn } from './finding.ts';

function nameOf({ spells }: ProfileText, id: number): string {
  const name = Object.keys(spells).find((key) => [spells[key]].flat().includes(id));
  return name ? `${name} (${id})` : `${id}`;
}

/** The first point of a talent order that the server would refuse, and why. */
function faultInOrder(text: ProfileText, order: number[], talents: Talent[]): string | undefined {
  const inTree = [0, 0, 0];
  const spent = new Map<number, number>();
  for (const spell of order) {
    const talent = talents.find(
      ({ ranks, classes }) => ranks[0] === spell && allows(classes, ClassId[text.class]),
    );
    const name = nameOf(text, spell);
    if (!talent) return `${name} is not a talent of the class`;
    const { id, tree, row, ranks, requires } = talent;
    spent.set(id, (spent.get(id) ?? 0) + 1);
    if (inTree[tree] < row * POINTS_PER_ROW)
      return `${name} needs ${row * POINTS_PER_ROW} points in its tree first`;
    if (requires && (spent.get(requires.talent) ?? 0) < requires.points)
      return `${name} needs another talent first`;
    if ((spent.get(id) ?? 0) > ranks.length) return `${name} has only ${ranks.length} ranks`;
    inTree[tree]++;
  }
  return undefined;
}

/** Lists what the profiles name and the atlas lacks, since a bot passes over such a line without a word. */
export function checkProfiles(atlas: Atlas, own: readonly ProfileText[] = []): Finding[] {
  const playable = new Set(atlas.table('origins').map((origin) => origin.class));
  const texts = withOwn(own).filter((text) => playable.has(ClassId[text.class]));
  const lacking = new Map<string, Set<string>>();
  const findings: Finding[] = [];
  for (const text of texts) {
    const { lists, pets, talents } = readProfile(text);
    const named = Object.values(lists).flatMap((lines) => lines.flatMap((line) => line.named));
    const absent = [...named, ...pets, ...talents].filter((id) => !atlas.find('spells', id));
    for (const id of absent)
      lacking.set(text.class, (lacking.get(text.class) ?? new Set()).add(nameOf(text, id)));
    const fault =
      !talents.some((id) => absent.includes(id)) && faultInOrder(text, talents, atlas.table('talents'));
    if (fault)
      findings.push(
        warn('profiles', `${text.spec} ${text.class}: ${fault}`, 'change the order of its talents'),
      );
  }
  for (const [className, names] of lacking) {
    const text = `the atlas lacks these ${className} spells: ${[...names].join(', ')}`;
    findings.push(warn('profiles', text, 'bots play without them; a profile file can give other ids'));
  }
  return findings.length > 0
    ? findings
    : [ok('profiles', `the atlas has every spell of ${texts.length} profiles`)];
}
