import type { Client } from '../../client/client.ts';
import { enemiesOf, enemyCountOf, isInCombat, lifeOf, manaShare, placeNow } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Mind } from '../memory.ts';
import { roleOf, type Scene } from '../party/briefing.ts';
import type { Duties, Ward } from '../party/duties.ts';
import { bestOf } from '../upkeep/scores.ts';
import { shareInterrupts } from './interrupts.ts';
import { readyRebirthOf } from './raising.ts';
import { shareControls } from './share-controls.ts';

const DRY = 0.1;

/** Those in the fight, after those that the pull is to bring. They are copies, so that placing them changes no mind. */
function foesInSightOf(client: Client, { briefing: { plan } }: Scene): Unit[] {
  const { view } = client;
  const expected = plan?.step === 'pull' ? (plan.pull?.foes ?? []) : [];
  const foes: Unit[] = [];
  for (const guid of new Set([...expected, ...(plan?.pull?.foes ?? []), ...enemiesOf(view)])) {
    const unit = view.units.get(guid);
    if (unit?.health && unit.entry !== 0 && (isInCombat(unit) || expected.includes(guid)))
      foes.push(placeNow(client, { ...unit }));
  }
  return foes;
}

/** With several healers, each tank has one of its own, and those left over share the other members. */
function shareWards({ minds, briefing: { members } }: Scene): Ward[] {
  const healers = minds
    .filter((mind) => roleOf(mind) === 'healer' && manaShare(mind.client.view.self) > DRY)
    .map(({ client }) => client.view.self.guid);
  if (healers.length < 2) return [];
  const tanks = members.filter(({ role }) => role === 'tank');
  const spare = healers.length > tanks.length ? healers.slice(tanks.length) : healers;
  return [
    ...tanks.map(({ guid }, i) => ({ by: healers[i % healers.length], member: guid })),
    ...members
      .filter(({ role }) => role !== 'tank')
      .map(({ guid }, i) => ({ by: spare[i % spare.length], member: guid })),
  ];
}

const isAlive = ({ client }: Mind): boolean => lifeOf(client.view) === 'alive';

/** Who is to control, interrupt, heal and raise whom. It changes as little as it can from the last briefing's. */
export function shareDuties({ nowMs, briefing, minds: all }: Scene): Duties | undefined {
  if (briefing.isUncoordinated) return undefined;
  const living = all.filter(isAlive);
  const witness = bestOf(
    living,
    ({ client }) => enemyCountOf(client.view) + Number(client.view.self.guid === briefing.guide) / 2,
  );
  if (!witness) return { controls: [] };
  // The first is the one whose eyes are used.
  const minds = [
    witness,
    ...living.filter((mind) => mind !== witness && witness.client.view.units.has(mind.client.view.self.guid)),
  ];
  const scene = { nowMs, briefing, minds };
  const foes = foesInSightOf(witness.client, scene);
  const duties: Duties = { controls: foes.length > 1 ? shareControls(scene, foes) : [] };
  const interrupts = shareInterrupts(scene, foes);
  const wards = shareWards({ nowMs, briefing, minds: living });
  const reviver = living.find(readyRebirthOf);
  if (interrupts.length > 0) duties.interrupts = interrupts;
  if (wards.length > 0) duties.wards = wards;
  if (reviver) duties.rebirth = reviver.client.view.self.guid;
  return duties;
}
