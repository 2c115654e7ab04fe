import {
  type GameObjectSpawn,
  GameObjectType,
  type GameObject as Template,
} from '../../../src/atlas/content.ts';
import { GameObjectDynamicFlag, GameObjectState } from '../../../src/protocol/constants/game-objects.ts';
import { ObjectType } from '../../../src/protocol/constants/objects.ts';
import { type Guid, makeGuid } from '../../../src/protocol/guid.ts';
import { GameObjectField, ObjectField } from '../../../src/protocol/update-fields.ts';
import type { Timer } from '../clock.ts';
import type { Loot } from '../loot/loot.ts';
import { needsObject } from '../quests/needs.ts';
import type { World } from '../world.ts';
import { Body } from './body.ts';
import type { Player } from './player.ts';

const { active, sparkles } = GameObjectDynamicFlag;
/** By type, how an object looks to a character whose quests need it. */
const QUEST_MARKS: Partial<Record<number, number>> = {
  [GameObjectType.questGiver]: active | sparkles,
  [GameObjectType.chest]: active | sparkles,
  [GameObjectType.scenery]: active,
  [GameObjectType.spellFocus]: active,
  [GameObjectType.usable]: active,
};

/** One appearance of a spawn: what grows again is a new one. */
export class GameObject extends Body {
  readonly template: Template;
  readonly spawn: GameObjectSpawn;
  /** Who summoned it. Such a one does not come back. */
  owner: Player | undefined;
  /** Its next change: closing, filling again, or vanishing. */
  timer: Timer | undefined;
  /** It answers no use before this. */
  readyAtMs = 0;
  /** When it last opened or shut. */
  movedAtMs = Number.NEGATIVE_INFINITY;
  loot: Loot | undefined;
  timesEmptied = 0;
  /** Those who have had their chance of a skill point from it. */
  readonly openers = new Set<Guid>();

  constructor(world: World, template: Template, spawn: GameObjectSpawn) {
    super(world, makeGuid('gameObject', spawn.id, template.id), ObjectType.gameObject, template.id);
    this.template = template;
    this.spawn = spawn;
    this.putAt(spawn);
    this.setFloat(ObjectField.scale, template.scale ?? 1);
    this.set(GameObjectField.displayId, template.displayId);
    this.set(GameObjectField.type, template.type);
    this.set(GameObjectField.flags, template.flags ?? 0);
    this.set(GameObjectField.factionTemplate, template.factionTemplate ?? 0);
    this.set(GameObjectField.state, spawn.startsOpen ? GameObjectState.active : GameObjectState.ready);
    this.set(GameObjectField.dynamicFlags, QUEST_MARKS[template.type] ?? 0);
    for (const [index, value] of [spawn.x, spawn.y, spawn.z, spawn.facing].entries()) {
      this.setFloat(GameObjectField.position + index, value);
    }
  }

  hasFlag(flag: number): boolean {
    return (this.fields[GameObjectField.flags] & flag) !== 0;
  }

  /** Sets its next change, in place of any that it had. */
  after(delayMs: number, change: () => void): void {
    this.timer?.cancel();
    this.timer = this.world.clock.after(delayMs, change);
  }

  override favours(viewer: Player): boolean {
    return this.readyAtMs <= this.world.nowMs && needsObject(viewer, this.template);
  }

  override valueFor(field: number, viewer: Player): number {
    return field === GameObjectField.dynamicFlags && !this.favours(viewer) ? 0 : this.fields[field];
  }
}
