import type { CreatureSpawn, Quest } from '../../src/atlas/content.ts';
import type { ProfessionName } from '../../src/atlas/professions.ts';
import { questBar } from '../../src/atlas/quest-rules.ts';
import type { Place, Point } from '../../src/atlas/space.ts';
import { PowerType } from '../../src/protocol/constants/objects.ts';
import { type Guid, makeGuid } from '../../src/protocol/guid.ts';
import { PlayerField } from '../../src/protocol/update-fields.ts';
import type { Packet } from '../../src/protocol/world-stream.ts';
import { sheetOf } from './characters/conditions.ts';
import { learnLessons } from './characters/creation.ts';
import { revive } from './characters/death.ts';
import { slotToWear, wear } from './characters/equipping.ts';
import { setLevel } from './characters/experience.ts';
import { consume, gearOf, itemsOf, store, storedItemsOf } from './characters/inventory.ts';
import { giveKit, type Kit } from './characters/kit.ts';
import { learn, unlearn } from './characters/learning.ts';
import { refreshStats } from './characters/stats.ts';
import { flagForPvp } from './classes/pvp.ts';
import { kill } from './combat/damage.ts';
import { masterSkills } from './combat/skills.ts';
import { addThreat } from './combat/threat.ts';
import { halt } from './creatures/steering.ts';
import { Creature } from './entities/creature.ts';
import { GameObject } from './entities/game-object.ts';
import type { Player } from './entities/player.ts';
import type { Unit } from './entities/unit.ts';
import { formGroup } from './groups/membership.ts';
import { challenge } from './groups/overtures.ts';
import { stagedInstance } from './instances/binding.ts';
import { close } from './market/auctions.ts';
import { restingAt } from './movement/mover.ts';
import { knockBack, teleport } from './movement/orders.ts';
import { grantProfession } from './professions/progress.ts';
import { setReputation } from './quests/reputation.ts';
import { take } from './quests/taking.ts';
import { lookAround, reveal } from './sight/visibility.ts';
import { bestow } from './spells/effects.ts';
import { trigger } from './spells/launching.ts';
import { setDurability } from './town/durability.ts';
import { blankDraft } from './town/letters.ts';
import { post } from './town/post.ts';
import type { World } from './world.ts';

type Spot = Place & { facing?: number };

/** The last counter that a creature's guid can hold. Staged ones count down from it, clear of the atlas's. */
const LAST_SPAWN_ID = 2 ** 24 - 1;
const STRANGER = makeGuid('player', 2 ** 31);
const RESPAWN_SECONDS = 3600;

function known<T>(thing: T | undefined, what: string): T {
  if (thing === undefined) throw new RangeError(`the realm has no ${what}`);
  return thing;
}

/**
 * A game master's powers, for setting up scenarios between frames. A character is named by its name and a
 * creature by its guid; spells and items by their atlas ids.
 *
 * @example
 * const wolf = realm.stage.spawn(entry, place);
 * realm.stage.setOn(wolf, 'Alda');
 */
export class Stage {
  readonly #world: World;
  #nextSpawnId = LAST_SPAWN_ID;

  constructor(world: World) {
    this.#world = world;
  }

  /** Of its most, from 0 to 1. It stays alive. */
  setHealth(who: string | Guid, share: number): void {
    const unit = this.#unit(who);
    unit.health = Math.max(1, Math.round(unit.maxHealth * share));
  }

  /** Its mana, rage or energy, as a share of its most. */
  setPower(name: string, share: number): void {
    const player = this.#player(name);
    const type = PowerType[player.rates.power];
    player.setPower(type, Math.round(player.maxPower(type) * share));
  }

  /** With full health and mana, the lessons up to that level, and its weapon skills at their limit. */
  setLevel(name: string, level: number, schooling: 'taught' | 'untaught' = 'taught'): void {
    setLevel(this.#player(name), level);
    if (schooling === 'taught') learnLessons(this.#player(name));
    masterSkills(this.#player(name));
  }

  /** Takes them out of any other group. The first leads, and more than five make a raid. */
  group(names: string[]): void {
    formGroup(names.map((name) => this.#player(name)));
  }

  /** The leader first; nobody if the character is in no group. */
  groupOf(name: string): string[] {
    const { group } = this.#player(name);
    return group ? [...new Set([group.leader, ...group.members])].map((member) => member.name) : [];
  }

  /** Until the realm stops. Any member may invite. */
  setGuild(name: string, guild: string): void {
    this.#player(name).guild = guild;
  }

  /** As if the first had asked the second for a duel. */
  challenge(name: string, opponent: string): void {
    challenge(this.#player(name), this.#player(opponent));
  }

  teach(name: string, spell: number): void {
    learn(this.#player(name), spell);
  }

  /** With the rank that this skill takes, and the trainers' recipes up to it. */
  giveProfession(name: string, profession: ProfessionName, skill = 1): void {
    grantProfession(this.#player(name), profession, skill);
  }

  unteach(name: string, spell: number): void {
    unlearn(this.#player(name), spell);
  }

  give(name: string, item: number, count = 1): void {
    store(this.#player(name), known(this.#world.atlas.find('items', item), `item ${item}`), count, 'given');
  }

  /** Puts on a new piece of gear, in place of the old, or a bag, if a slot for it is free. */
  equip(name: string, item: number): void {
    const player = this.#player(name);
    const template = known(this.#world.atlas.find('items', item), `item ${item}`);
    const old = slotToWear(player, template)?.item;
    if (old && !old.isBag) consume(player, old, old.count);
    wear(player, template, template.stackSize);
    refreshStats(player);
  }

  /** In place of all that it wears and carries. */
  giveKit(name: string, kit: Kit): void {
    const player = this.#player(name);
    for (const item of itemsOf(player).toReversed()) consume(player, item, item.count);
    giveKit(player, kit);
  }

  /** As if it had spoken to their flight masters. */
  teachFlightPoints(name: string, nodes: number[]): void {
    for (const node of nodes)
      this.#player(name).flightPoints.add(
        known(this.#world.atlas.find('taxiNodes', node), `flight point ${node}`).id,
      );
  }

  setMoney(name: string, copper: number): void {
    this.#player(name).set(PlayerField.money, copper);
  }

  /** Of each piece of gear that it wears, as a share of its most. */
  setDurability(name: string, share: number): void {
    const player = this.#player(name);
    for (const item of gearOf(player)) setDurability(player, item, Math.round(item.maxDurability * share));
  }

  /** A letter that comes at once, from the console or else in the name of a character. It holds at most a stack. */
  mail(
    name: string,
    letter: { subject?: string; copper?: number; item?: number; count?: number; from?: string },
  ): void {
    const { subject = '', copper = 0, item, count = 1, from } = letter;
    const template = item ? known(this.#world.atlas.find('items', item), `item ${item}`) : undefined;
    const stack = template && { entry: template.id, count: Math.min(count, template.stackSize) };
    post(this.#player(name), { ...blankDraft(from ? this.guidOf(from) : 0, subject), copper, stack });
  }

  /** As if the time of every auction had run out. */
  endAuctions(): void {
    for (const auction of [...this.#world.auctions.values()]) close(this.#world, auction);
  }

  emptyBags(name: string): void {
    const player = this.#player(name);
    for (const item of storedItemsOf(player)) consume(player, item, item.count);
  }

  /** A character may go to another map; a creature stays on its own. */
  teleport(who: string | Guid, to: Spot): void {
    const unit = this.#unit(who);
    const pose = { facing: unit.facing, ...to };
    if (!(unit instanceof Creature)) {
      teleport(this.#player(String(who)), pose);
      return;
    }
    halt(unit);
    unit.putAt({ ...pose, map: unit.map });
    if (unit.fight) unit.fight.chasedTo = undefined;
    unit.broadcast('MSG_MOVE_TELEPORT', { guid: unit.guid, movement: restingAt(pose, this.#world.nowMs, 0) });
    this.#present(unit);
  }

  /** Towards `facing`, in yards a second. */
  knockBack(name: string, facing: number, xySpeed = 10, upSpeed = 8): void {
    knockBack(this.#player(name), facing, xySpeed, upSpeed);
  }

  /** All of a spell's effects, with no cast and no roll. */
  applySpell(who: string | Guid, spell: number, durationMs?: number): void {
    known(this.#world.atlas.find('spells', spell), `spell ${spell}`);
    bestow(this.#unit(who), spell, durationMs);
  }

  /** A spell that is aimed at the ground, with no cast time and no checks. */
  castAt(who: string | Guid, spell: number, at: Point): void {
    known(this.#world.atlas.find('spells', spell), `spell ${spell}`);
    trigger(this.#unit(who), spell, undefined, { at });
  }

  /** For five minutes. */
  flagForPvp(name: string): void {
    flagForPvp(this.#player(name));
  }

  kill(who: string | Guid): void {
    kill(this.#unit(who));
  }

  /** Where it is, at half health. */
  revive(name: string): void {
    revive(this.#player(name));
  }

  disconnect(name: string): void {
    const { session } = this.#player(name);
    if (session) session.ending = true;
  }

  /** Any bytes at all, if the character is online. */
  sendRaw(name: string, packet: Packet): void {
    this.#world.characterNamed(name)?.session?.queue(packet);
  }

  refuseItemUses(name: string, count: number): void {
    this.#player(name).refusedItemUses = count;
  }

  /** Every cast of any rank is answered with "try again". */
  refuseSpell(name: string, firstRank: number): void {
    this.#player(name).refusedSpells.add(firstRank);
  }

  /** It stands still and is an hour in coming back, unless `habits` says otherwise. */
  spawn(entry: number, at: Spot, habits: Partial<CreatureSpawn> = {}): Guid {
    const template = known(this.#world.atlas.find('creatures', entry), `creature ${entry}`);
    const creature = new Creature(this.#world, template, {
      facing: 0,
      respawnSeconds: [RESPAWN_SECONDS, RESPAWN_SECONDS],
      wanderYards: 0,
      patrol: [],
      ...at,
      ...habits,
      id: this.#nextSpawnId--,
      entry,
    });
    creature.instance = stagedInstance(this.#world, at.map);
    this.#world.creatures.set(creature.guid, creature);
    this.#present(creature);
    return creature.guid;
  }

  /** A game object. Once used up it is an hour in coming back, unless `respawnSeconds` says otherwise. */
  placeObject(entry: number, at: Spot, respawnSeconds = RESPAWN_SECONDS): Guid {
    const template = known(this.#world.atlas.find('gameObjects', entry), `game object ${entry}`);
    const object = new GameObject(this.#world, template, {
      facing: 0,
      ...at,
      id: this.#nextSpawnId--,
      entry,
      respawnSeconds: [respawnSeconds, respawnSeconds],
    });
    object.instance = stagedInstance(this.#world, at.map);
    reveal(object);
    return object.guid;
  }

  /** Whether it is open to the character or not, if the log has room. An escort sets off if it is in view. */
  giveQuest(name: string, quest: number): void {
    take(this.#player(name), this.#quest(quest));
  }

  /** As though it had been handed in long ago: it pays nothing, and is not in the books. */
  passQuest(name: string, quest: number): void {
    this.#player(name).journal.rewarded.add(this.#quest(quest).id);
  }

  /** Those that it could take now, wherever their givers are. */
  openQuests(name: string): number[] {
    const { atlas } = this.#world;
    const sheet = sheetOf(this.#player(name));
    return atlas.table('quests').flatMap((quest) => (questBar(atlas, quest, sheet) ? [] : quest.id));
  }

  setReputation(name: string, faction: number, points: number): void {
    setReputation(this.#player(name), faction, points);
  }

  evadeAlways(creature: Guid): void {
    this.#creature(creature).alwaysEvades = true;
  }

  /** Until it dies and comes back, or gives up a fight. */
  tapForStranger(creature: Guid): void {
    this.#creature(creature).tap(STRANGER);
  }

  setOn(creature: Guid, who: string | Guid): void {
    addThreat(this.#creature(creature), this.#unit(who), 0);
  }

  /** To every rank of the spell. */
  makeImmune(guid: Guid, firstRank: number): void {
    const creature = this.#creature(guid);
    creature.immunities = [...(creature.immunities ?? []), firstRank];
  }

  /** The guid by which the other powers know a character's pet, if one is out. */
  petOf(name: string): Guid | undefined {
    return this.#player(name).pet?.guid;
  }

  /** `health` is a share. */
  vitalsOf(who: string | Guid): { level: number; health: number } {
    const { level, health, maxHealth } = this.#unit(who);
    return { level, health: health / maxHealth };
  }

  guidOf(name: string): Guid {
    return this.#player(name).guid;
  }

  isAlive(who: string | Guid): boolean {
    return this.#unit(who).alive;
  }

  /** Whom a creature is attacking: a character's name, or the guid of anything else. */
  victimOf(creature: Guid): string | Guid | undefined {
    const victim = this.#creature(creature).fight?.victim;
    return victim?.isPlayer ? victim.player?.name : victim?.guid;
  }

  threatOf(creature: Guid, who: string | Guid): number {
    return this.#creature(creature).foes.get(this.#unit(who)) ?? 0;
  }

  /** Those of the atlas's spawns, alive or dead, in the instance that a character is in. */
  creaturesWith(
    name: string,
  ): { guid: Guid; entry: number; spawn: number; alive: boolean; fights: boolean }[] {
    return Array.from(
      this.#player(name).instance?.creatures.values() ?? [],
      ({ guid, spawn, alive, inCombat }) => ({
        guid,
        entry: spawn.entry,
        spawn: spawn.id,
        alive,
        fights: inCombat,
      }),
    );
  }

  placeOf(who: string | Guid): Place {
    const unit = this.#unit(who);
    unit.settle();
    return unit.place;
  }

  /** Those who see it look around at once, so that it may notice them. */
  #present(creature: Creature): void {
    reveal(creature);
    for (const watcher of [...creature.watchers]) lookAround(watcher);
  }

  #player(name: string): Player {
    return known(this.#world.characterNamed(name), `character named ${name}`);
  }

  #quest(id: number): Quest {
    return known(this.#world.atlas.find('quests', id), `quest ${id}`);
  }

  #creature(guid: Guid): Creature {
    const { creatures, instances } = this.#world;
    const map = [...instances].find((instance) => instance.creatures.has(guid))?.map;
    const inside = map === undefined ? undefined : stagedInstance(this.#world, map)?.creatures.get(guid);
    return known(inside ?? creatures.get(guid), `creature with guid ${guid}`);
  }

  #unit(who: string | Guid): Unit {
    return typeof who === 'string' ? this.#player(who) : this.#creature(who);
  }
}
