import type { CreatureSpawn, Creature as Template } from '../../../src/atlas/content.ts';
import { type Point, pointAlong, pointOf } from '../../../src/atlas/space.ts';
import type { Spell } from '../../../src/atlas/spells.ts';
import { MovementFlag, SplineFlag } from '../../../src/protocol/constants/movement.ts';
import {
  DynamicFlag,
  NpcFlag,
  ObjectType,
  PowerType,
  UnitFlag,
  UpdateFlag,
} from '../../../src/protocol/constants/objects.ts';
import { type Guid, makeGuid } from '../../../src/protocol/guid.ts';
import type { Speeds } from '../../../src/protocol/messages/updates.ts';
import { BASE_SPEEDS } from '../../../src/protocol/movement-constants.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { integerBetween } from '../../../src/runtime/random.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import type { Timer } from '../clock.ts';
import { heedYardsOf } from '../combat/formulas.ts';
import type { Fight } from '../creatures/fighting.ts';
import type { Panic } from '../creatures/fleeing.ts';
import type { Round } from '../creatures/roaming.ts';
import type { Thought } from '../creatures/steering.ts';
import type { Group } from '../groups/group.ts';
import { type Loot, mayLoot } from '../loot/loot.ts';
import type { March } from '../quests/escorts.ts';
import type { World } from '../world.ts';
import type { Placement } from './entity.ts';
import type { Player } from './player.ts';
import { Unit } from './unit.ts';

export interface Spline {
  points: Point[];
  yards: number;
  startMs: number;
  durationMs: number;
  running: boolean;
}

const speedsOf = remembered(
  ({ walkSpeed, runSpeed }: Template): Speeds => ({ ...BASE_SPEEDS, walk: walkSpeed, run: runSpeed }),
);

export class Creature extends Unit {
  readonly isPlayer = false;
  readonly template: Template;
  readonly spawn: CreatureSpawn;
  spline: Spline | undefined;
  splineId = 0;
  /** For its next thought. One that is idle and unseen has none, and costs nothing. */
  timer: Timer | undefined;
  thought: Thought | undefined;
  /** Its path goes on beyond that timer, and the thought waits for the end. */
  waitsForArrival = false;
  round: Round | undefined;
  fight: Fight | undefined;
  panic: Panic | undefined;
  /** On its way back from a fight that it gave up. */
  returning = false;
  /** It starts no fight before this. */
  calmUntilMs = 0;
  /** Who struck it first, and so has its experience and loot; or 0. */
  tapper: Guid = 0;
  /** The group that the tapper was in then. */
  tappersGroup: Group | undefined;
  isTappedByPet = false;
  loot: Loot | undefined;
  isSkinned = false;
  /** While it is escorted. It fights other creatures only then. */
  march: March | undefined;
  /** False for one that a script has called up. */
  respawns = true;
  /** When it comes back, once dead. */
  backAtMs = 0;
  /** Set by the stage. */
  alwaysEvades = false;
  immunities: number[] | undefined;
  #settledAtMs = 0;

  constructor(
    world: World,
    template: Template,
    spawn: CreatureSpawn,
    guid = makeGuid('creature', spawn.id, template.id),
  ) {
    super(world, guid, ObjectType.unit, template.id);
    this.template = template;
    this.spawn = spawn;
    this.damage = template.damage;
    this.baseSwingMs = template.swingMs;
    this.baseArmor = template.armor;
    this.setAppearance(template.displayId, template.factionTemplate);
    this.set(UnitField.flags, template.unitFlags);
    this.set(UnitField.npcFlags, template.npcFlags);
    this.set(UnitField.armor, template.armor);
    for (const [index, points] of (template.resistances ?? []).entries())
      this.set(UnitField.resistances + index, points);
    this.set(UnitField.mainHandAttackTimeMs, template.swingMs);
    this.renew();
  }

  /** Makes it a fresh one of its kind, at its spawn point. */
  renew(): void {
    const { level: levels, health, mana } = this.template;
    const level = integerBetween(this.world.random, ...levels);
    const share = (level - levels[0]) / Math.max(1, levels[1] - levels[0]);
    this.set(UnitField.level, level);
    this.set(UnitField.maxHealth, Math.max(1, Math.round(health[0] + share * (health[1] - health[0]))));
    this.set(UnitField.maxPower + PowerType.mana, Math.round(mana[0] + share * (mana[1] - mana[0])));
    this.alive = true;
    this.isSkinned = false;
    this.setFlag(UnitField.flags, UnitFlag.skinnable, false);
    this.putAt(this.spawn);
    this.recover();
  }

  recover(): void {
    this.health = this.maxHealth;
    this.setPower(PowerType.mana, this.maxPower(PowerType.mana));
    this.tap(0);
  }

  tap(tapper: Guid): void {
    if (this.tapper !== tapper) this.touch(UnitField.dynamicFlags);
    this.tapper = tapper;
    this.tappersGroup = this.world.characters.get(tapper)?.group;
    this.isTappedByPet = false;
  }

  get isSpiritHealer(): boolean {
    return (this.template.npcFlags & NpcFlag.spiritHealer) !== 0;
  }

  get isMoving(): boolean {
    this.settle();
    return this.spline !== undefined;
  }

  override get heedYards(): number {
    return heedYardsOf(this.template.aggroYards, Number.POSITIVE_INFINITY, 0);
  }

  override get isEscorted(): boolean {
    return this.march !== undefined;
  }

  override get evades(): boolean {
    return this.alwaysEvades || this.returning || this.fight?.unreachableSinceMs !== undefined;
  }

  override isImmuneTo(spell: Spell): boolean {
    return this.immunities?.includes(spell.firstRank) ?? false;
  }

  override settle(): void {
    const { spline } = this;
    const { nowMs } = this.world;
    if (!spline || this.#settledAtMs === nowMs) return;
    this.#settledAtMs = nowMs;
    const share = (nowMs - spline.startMs) / spline.durationMs;
    const { points, yards } = spline;
    this.moveTo(share > 1 ? points[points.length - 1] : pointAlong(points, share * yards));
    if (share >= 1) this.spline = undefined;
  }

  override isVisibleTo(viewer: Player): boolean {
    return this.isSpiritHealer ? viewer.isGhost : viewer.seesLivingAt(this);
  }

  override favours(viewer: Player): boolean {
    return viewer.guid === this.tapper || (viewer.group !== undefined && viewer.group === this.tappersGroup);
  }

  override valueFor(field: number, viewer: Player): number | undefined {
    if (field !== UnitField.dynamicFlags) return super.valueFor(field, viewer);
    // As on vMaNGOS. CMaNGOS shows the tapper no mark.
    if (this.favours(viewer)) {
      const lootable = this.loot && mayLoot(viewer, this.loot) ? DynamicFlag.lootable : 0;
      return DynamicFlag.tapped | DynamicFlag.tappedByViewer | lootable;
    }
    return this.tapper === 0 ? 0 : DynamicFlag.tapped;
  }

  override placementFor(): Placement {
    this.settle();
    const { spline, victim, template } = this;
    const { nowMs } = this.world;
    const destination = spline?.points[spline.points.length - 1] ?? this;
    const gait = spline?.running ? 0 : MovementFlag.walking;
    return {
      updateFlags:
        UpdateFlag.all | UpdateFlag.living | UpdateFlag.hasPosition | (victim ? UpdateFlag.attacking : 0),
      living: {
        flags: spline ? MovementFlag.onSpline | MovementFlag.forward | gait : 0,
        timeMs: nowMs,
        position: pointOf(this),
        facing: this.facing,
        fallTimeMs: 0,
        speeds: speedsOf(template),
        spline: spline && {
          flags: spline.running ? SplineFlag.running : 0,
          elapsedMs: nowMs - spline.startMs,
          durationMs: spline.durationMs,
          splineId: this.splineId,
          points: [spline.points[0], ...spline.points, destination],
          destination,
        },
      },
      all: 1,
      victim: victim?.guid,
    };
  }
}
