import { randomBytes } from 'node:crypto';
import { Atlas } from '../../../src/atlas/atlas.ts';
import { runFrames } from '../../../src/runtime/frame-loop.ts';
import type { Address } from '../../../src/runtime/link.ts';
import { TcpNetwork } from '../../../src/runtime/tcp-network.ts';
import type { Violation } from '../../realm/books/ledger.ts';
import { Realm } from '../../realm/realm.ts';
import { answerParent } from './child.ts';
import { FrameMeter, type Span } from './frame-meter.ts';

/** The counts are totals since the realm started. */
export interface RealmReading {
  span: Span;
  kills: number;
  violations: Violation[];
}

const meter = new FrameMeter();
let realm: Realm;

const service = {
  async start({ atlasPath, seed }: { atlasPath: string; seed: number }): Promise<Address> {
    realm = await Realm.start({
      atlas: Atlas.open(atlasPath),
      network: new TcpNetwork(),
      address: { host: '127.0.0.1', port: 0 },
      seed,
      secrets: randomBytes,
    });
    runFrames(() => meter.time(() => realm.frame()));
    return realm.address;
  },

  online: (): number => realm.books().filter(({ online }) => online).length,

  lap: (): RealmReading => ({
    span: meter.lap(),
    kills: realm.books().reduce((sum, { kills }) => sum + kills, 0),
    violations: realm.violations,
  }),
};

export type RealmService = typeof service;

answerParent(service);
