import type { Ambush, Escort, Quest } from '../../../src/atlas/content.ts';
import { distance } from '../../../src/atlas/space.ts';
import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { addThreat } from '../combat/threat.ts';
import { lookOutFor } from '../creatures/aggro.ts';
import { despawn } from '../creatures/respawning.ts';
import { follow, onArrival, pathOrLine, thinkIn } from '../creatures/steering.ts';
import { summonWild } from '../creatures/summons.ts';
import { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { happen, sharersOf } from './credit.ts';
import { fail } from './log.ts';

/** CMaNGOS's, for an escort that a script of its own runs. */
const USUAL_YARDS = 66;
const WATCH_MS = 1000;
/** How long it stays at the end, and how long an attacker stays once it has nobody to fight. */
const FAREWELL_MS = 5000;
const IDLE_MS = 60_000;
const SHIELDS = UnitFlag.immuneToCreatures | UnitFlag.immuneToPlayers;

/** An escort under way. */
export interface March {
  player: Player;
  quest: number;
  escort: Escort;
  /** The point of the path that it makes for. */
  next: number;
}

function failFor(player: Player, quest: number): void {
  for (const each of sharersOf(player, player)) {
    const entry = each.journal.log.get(quest);
    if (each.mover && entry?.state === 'unfinished' && !entry.hasHappened) fail(each, entry);
  }
}

function endMarch(charge: Creature): void {
  const { factionTemplate, npcFlags, unitFlags } = charge.template;
  charge.march = undefined;
  charge.set(UnitField.factionTemplate, factionTemplate);
  charge.set(UnitField.npcFlags, npcFlags);
  charge.setFlag(UnitField.flags, unitFlags & SHIELDS, true);
}

function dismiss(charge: Creature): void {
  despawn(charge);
  endMarch(charge);
}

function spring(charge: Creature, { attackers }: Ambush): void {
  for (const spot of attackers) {
    const template = charge.world.atlas.find('creatures', spot.entry);
    if (!template) continue;
    const attacker = summonWild(charge, template, spot, IDLE_MS);
    addThreat(attacker, charge, 0);
    addThreat(charge, attacker, 0);
  }
}

function arrive(charge: Creature, march: March): void {
  const { player, quest, escort } = march;
  const point = march.next++;
  const isLast = march.next === escort.path.length;
  thinkIn(charge, isLast ? FAREWELL_MS : escort.path[point].waitMs, () => walkOn(charge, march));
  if (isLast && isNear(charge, march)) for (const each of sharersOf(player, charge)) happen(each, quest);
  else if (isLast) failFor(player, quest);
  for (const ambush of escort.ambushes) if (ambush.point === point) spring(charge, ambush);
}

function walkOn(charge: Creature, march: March): void {
  const point = march.escort.path[march.next];
  if (!point) dismiss(charge);
  else if (!charge.isHeld) {
    follow(charge, pathOrLine(charge, point), false);
    onArrival(charge, () => arrive(charge, march));
  }
}

const isNear = (charge: Creature, { player, escort }: March): boolean =>
  player.cell !== undefined &&
  player.isWith(charge) &&
  distance(player, charge) <= (escort.withinYards ?? USUAL_YARDS);

/** A fight takes over a creature's thoughts, and leaves it with none: this sets it going again. */
function watch(charge: Creature, march: March): void {
  if (charge.march !== march) return;
  charge.settle();
  if (!isNear(charge, march)) {
    failFor(march.player, march.quest);
    dismiss(charge);
    return;
  }
  charge.world.clock.after(WATCH_MS, () => watch(charge, march));
  lookOutFor(charge);
  if (!charge.timer) walkOn(charge, march);
}

function setOff(player: Player, { id }: Quest, escort: Escort, charge: Creature): void {
  const march = { player, quest: id, escort, next: 0 };
  charge.march = march;
  charge.set(UnitField.npcFlags, 0);
  charge.setFlag(UnitField.flags, SHIELDS, false);
  if (escort.factionTemplate) charge.set(UnitField.factionTemplate, escort.factionTemplate);
  thinkIn(charge, 0, () => walkOn(charge, march));
  watch(charge, march);
}

/** Something that is over after a while, for one who has stayed by the giver. */
function attend(player: Player, { id }: Quest, waitMs: number): void {
  const [place, entry] = [player.place, player.journal.log.get(id)];
  player.world.clock.after(waitMs, () => {
    if (!player.cell || player.journal.log.get(id) !== entry) return;
    if (player.map !== place.map || distance(player, place) > USUAL_YARDS) failFor(player, id);
    else for (const each of sharersOf(player, player)) happen(each, id);
  });
}

/** What a script begins when a quest is taken. */
export const escorts: Rules = {
  events: {
    questTaken(player, quest, giver) {
      for (const goal of quest.objectives) {
        if (goal.kind === 'event' && goal.waitMs !== undefined) attend(player, quest, goal.waitMs);
        if (goal.kind !== 'escort') continue;
        const charge = [giver, ...player.sight.bodies].find(
          (body): body is Creature =>
            body instanceof Creature && body.template.id === goal.creature && body.alive && !body.march,
        );
        if (charge) setOff(player, quest, goal, charge);
      }
    },
    died(charge) {
      if (!(charge instanceof Creature && charge.march)) return;
      failFor(charge.march.player, charge.march.quest);
      endMarch(charge);
    },
  },
};
