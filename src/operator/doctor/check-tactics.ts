import type { Atlas } from '../../atlas/atlas.ts';
import type { Encounter } from '../../atlas/encounter.ts';
import { Effect, hasAttribute, type Spell, SpellAttribute } from '../../atlas/spells.ts';
import { type Finding, ok, warn } from './finding.ts';

const leavesAura = ({ effects }: Spell): boolean =>
  effects.some(
    ({ kind }) => kind === Effect.applyAura || kind === Effect.groundAura || kind === Effect.partyAura,
  );

const takesTime = (spell: Spell): boolean =>
  spell.castMs > 0 || hasAttribute(spell, SpellAttribute.channelled);

/** A bot passes over these without a word. */
function* idleKeysOf(atlas: Atlas, encounter: Encounter): Iterable<string> {
  const { interrupt = [], dispel = [], holdDamage = [], keepAway = [], spread = [] } = encounter;
  const tests: [key: string, ids: number[], works: (spell: Spell) => boolean, why: string][] = [
    ['interrupt', interrupt, takesTime, 'is cast in an instant'],
    ['dispel', dispel, (spell) => !!spell.dispel && leavesAura(spell), 'cannot be dispelled'],
    ['holdDamage', holdDamage, leavesAura, 'leaves no aura'],
    ['spread', spread.flatMap(({ spell }) => spell ?? []), leavesAura, 'leaves no aura'],
    [
      'keepAway',
      keepAway.map(({ spell }) => spell),
      (spell) => takesTime(spell) || leavesAura(spell),
      'gives no warning',
    ],
  ];
  for (const [key, ids, works, why] of tests)
    for (const spell of ids.flatMap((id) => atlas.find('spells', id) ?? []))
      if (!works(spell)) yield `${key}: ${spell.name} (${spell.id}) ${why}`;
}

/** What is wrong with a file has been refused as it was read. This finds what could never come into play. */
export function checkTactics(atlas: Atlas): Finding[] {
  const findings = atlas.encounters.flatMap((encounter) =>
    Array.from(idleKeysOf(atlas, encounter), (fault) =>
      warn(
        'tactics',
        `${atlas.find('creatures', encounter.creature)?.name}, ${fault}`,
        'name the spell that bots would see',
      ),
    ),
  );
  return findings.length > 0
    ? findings
    : [ok('tactics', `the atlas has all that ${atlas.encounters.length} encounters name`)];
}
