import type { Quest, QuestContact } from '../../../src/atlas/content.ts';
import type { Place } from '../../../src/atlas/space.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { chance } from '../../../src/runtime/random.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { racesOf } from '../content/races.ts';
import { maskOf } from '../content/spell-parts.ts';
import { IMMUNE_FLAGS } from '../content/townsfolk.ts';
import { contact, type Desk, type Draft } from './desk.ts';
import { minLevelOf, TOP_QUEST_LEVEL } from './figures.ts';
import { rewardOf } from './rewards.ts';
import { CALLINGS } from './words.ts';

const QUESTS_PER_GIVER = 6;
const CHAIN_CHANCE = 0.45;
const LONGEST_CHAIN = 4;
/** A chain goes on only to a quest of about its level. */
const CHAIN_LEVELS = 2;

export const questGiver = (desk: Desk, place: Place): number =>
  desk.person(
    `${desk.word(CALLINGS)} ${desk.personName()}`,
    Math.min(desk.zone.stage.levels[1] + 1, TOP_QUEST_LEVEL),
    [place],
    {
      npcFlags: NpcFlag.questGiver,
      unitFlags: IMMUNE_FLAGS,
    },
  );

/** A few givers who stand together. Each takes its share of quests, and then another is hired. */
export class Hub {
  giver: QuestContact[];
  #given = 0;
  /** The quest that a chain may go on from. */
  #tail?: { quest: Quest; length: number };

  constructor(
    readonly desk: Desk,
    private readonly nextSpot: () => Place,
  ) {
    this.giver = contact(questGiver(desk, nextSpot()));
  }

  /** Makes a quest of a draft, and of what comes with it. It begins and ends here unless the draft says otherwise. */
  publish(draft: Draft, id: number, draftLevel: number): Quest {
    const { desk } = this;
    const { size, kills: _, isChancy: __, sequel, offshoot, level = draftLevel, reward, ...own } = draft;
    if (this.#given++ === QUESTS_PER_GIVER)
      [this.giver, this.#given] = [contact(questGiver(desk, this.nextSpot())), 1];
    const { giver } = this;
    const { area, team } = desk.zone;
    const quest: Quest = {
      id,
      level,
      minLevel: minLevelOf(level),
      zone: area,
      givers: giver,
      enders: giver,
      ...(team && { races: maskOf(racesOf(team)) }),
      reward: { ...rewardOf(desk, level, size), ...reward },
      ...own,
    };
    desk.library.added.quests.push(quest);
    if (offshoot) this.publish(offshoot, offshoot.id ?? desk.nextId('quest'), level);
    if (sequel)
      quest.next = this.publish(
        { ...sequel, givers: quest.enders, after: [[id]] },
        desk.nextId('quest'),
        level,
      ).id;
    return quest;
  }

  /** As `publish`, and at times only after the last one that was published so. */
  publishInChain(draft: Draft, id: number, level: number): Quest {
    const tail = this.#tail;
    const follows =
      chance(this.desk.random, CHAIN_CHANCE) &&
      tail &&
      tail.length < LONGEST_CHAIN &&
      level >= tail.quest.level &&
      level <= tail.quest.level + CHAIN_LEVELS;
    const quest = this.publish(draft, id, level);
    if (follows) {
      quest.after = [[tail.quest.id]];
      const [[ender], [giver]] = [tail.quest.enders, quest.givers];
      if (ender.kind === giver.kind && ender.id === giver.id) tail.quest.next = id;
    }
    this.#tail =
      draft.isChancy || draft.sequel ? undefined : { quest, length: follows ? tail.length + 1 : 1 };
    return quest;
  }
}

/** The town, and a camp by the road among the zone's stronger creatures. The town's first giver is the zone's first creature. */
export const hubsOf = remembered((desk: Desk): { town: Hub; camp: Hub } => {
  const near = desk.spot({ safe: true, level: desk.zone.stage.campLevels[1] - 2 });
  return {
    town: new Hub(desk, () => desk.lot.townSpot()),
    camp: new Hub(desk, () => desk.spot({ safe: true, near })),
  };
});
