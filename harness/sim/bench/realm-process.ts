import { randomBytes } from 'node:crypto';
import { Atlas } from '../../../src/atlas/atlas.ts';
import { tuneCollector } from '../../../src/runtime/collector.ts';
import { runFrames } from '../../../src/runtime/frame-loop.ts';
import type { Address } from '../../../src/runtime/link.ts';
import { TcpNetwork } from '../../../src/runtime/tcp-network.ts';
import type { Violation } from '../../realm/books/ledger.ts';
import { Realm } from '../../realm/realm.ts';
import { usualKitsBy } from '../kits.ts';
import { answerParent } from './child.ts';
import { FrameMeter, type Span } from './frame-meter.ts';
import { type PopulationOptions, populationOf } from './population.ts';
import { type Moment, machineMs } from './reactions.ts';

/** The counts are totals since the realm started. */
export interface RealmReading {
  span: Span;
  kills: number;
  violations: Violation[];
  /** In this span alone. */
  attacks: Moment[];
}

const meter = new FrameMeter();
const attacks: Moment[] = [];
let realm: Realm;

const service = {
  async start({ atlasPath, ...options }: PopulationOptions & { atlasPath: string }): Promise<Address> {
    const atlas = Atlas.open(atlasPath);
    const population = new Map(populationOf(atlas, options).map((entry) => [entry.account, entry]));
    realm = await Realm.start({
      atlas,
      network: new TcpNetwork(),
      address: { host: '127.0.0.1', port: 0 },
      seed: options.seed,
      secrets: randomBytes,
      levelFor: (account) => population.get(account)?.level,
      homeFor: (account) => population.get(account)?.home,
      kitFor: usualKitsBy(atlas, (account) => population.get(account)),
      onDeed(deed) {
        if (deed.kind === 'drewAggro') attacks.push([deed.bot, deed.target, machineMs()]);
      },
    });
    runFrames((_, behindMs) => meter.time(() => realm.frame(behindMs)));
    return realm.address;
  },

  online: (): number => realm.books().filter(({ online }) => online).length,

  lap: (): RealmReading => ({
    span: meter.lap(),
    kills: realm.books().reduce((sum, { kills }) => sum + kills, 0),
    violations: realm.violations,
    attacks: attacks.splice(0),
  }),
};

export type RealmService = typeof service;

tuneCollector();
answerParent(service);
