import type { Atlas } from '../../atlas/atlas.ts';
import { allows, type Quest } from '../../atlas/content.ts';
import type { Flaw } from './flaws.ts';
import { methodOf } from './method.ts';

export interface Verdict {
  quest: Quest;
  /** Nothing if some character can do it. */
  flaw: Flaw | undefined;
}

/** The judge for one race. A ring of prerequisites can never be entered. */
function judgeFor(atlas: Atlas, race: number): (quest: Quest) => Flaw | undefined {
  const factionTemplate = atlas.find('races', race)?.factionTemplate ?? 0;
  const classes = atlas.table('origins').flatMap((origin) => (origin.race === race ? origin.class : []));
  const known = new Map<Quest, Flaw | undefined>();
  const isDoable = (id: number): boolean => {
    const quest = atlas.find('quests', Math.abs(id));
    return quest !== undefined && !judge(quest);
  };
  function judge(quest: Quest): Flaw | undefined {
    if (!allows(quest.races, race) || !classes.some((id) => allows(quest.classes, id))) return 'no_character';
    if (known.has(quest)) return known.get(quest);
    known.set(quest, 'prerequisite');
    const { flaw, steps } = methodOf(atlas, factionTemplate, quest);
    const flaws = [flaw, ...steps.map((step) => step.flaw)];
    const isCutOff = quest.after && !quest.after.some((way) => way.every(isDoable));
    known.set(
      quest,
      flaws.includes('other_side')
        ? 'other_side'
        : (flaws.find(Boolean) ?? (isCutOff ? 'prerequisite' : undefined)),
    );
    return known.get(quest);
  }
  return judge;
}

/** These say only that the quest is not for this race, so another race's reason tells more. */
const NOT_ITS_OWN: (Flaw | undefined)[] = ['other_side', 'no_character'];

/** Whether bots can do each quest of an atlas, by the methods that they would follow. */
export function surveyQuests(atlas: Atlas): Verdict[] {
  const races = new Set(atlas.table('origins').map(({ race }) => race));
  const judges = [...races].map((race) => judgeFor(atlas, race));
  return atlas.table('quests').map((quest) => {
    let flaw: Flaw = 'no_character';
    for (const judge of judges) {
      const found = judge(quest);
      if (!found) return { quest, flaw: undefined };
      if (NOT_ITS_OWN.includes(flaw) && found !== 'no_character') flaw = found;
    }
    return { quest, flaw };
  });
}
