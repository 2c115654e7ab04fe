import { randomBytes } from 'node:crypto';
import { join, resolve } from 'node:path';
import { summariseAudit } from '../../../actors/drain.ts';
import { Fleet } from '../../../actors/fleet.ts';
import type { Notice } from '../../../actors/notice.ts';
import type { Realm } from '../../../harness/realm/realm.ts';
import { loadGeometry } from '../../../wasm/geometry.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { LanguageModel } from '../../model/language-model.ts';
import { labelOf, Recorder } from '../../recording/recorder.ts';
import { formatAddress } from '../../runtime/link.ts';
import type { Store } from '../../store/store.ts';
import { mixOn } from '../config/mix.ts';
import { modelSettingsOf } from '../config/model.ts';
import { personasOn } from '../config/personas.ts';
import type { Settings } from '../settings.ts';
import { DEFAULT_SEED, openWorld } from '../world.ts';
import { checkPlaces } from './check-places.ts';
import { operatorsVenue } from './operators-venue.ts';
import { policyOf } from './policy.ts';
import { Register, type Shelves } from './register.ts';
import { RunHistory } from './run-history.ts';
import type { Venue } from './venue.ts';

/** A fleet with all that it stands on: the embedded realm if it plays there, its recorder and its history. */
export interface Run {
  /** Those in force. A reload replaces them. */
  settings: Settings;
  fleet: Fleet;
  realm: Realm | undefined;
  venue: Venue;
  register: Register;
  recorder: Recorder;
  /** It is idle unless the config has `model`. */
  model: LanguageModel;
  history: RunHistory;
  onNotice(notice: Notice): void;
}

/** Generated worlds share their characters, since any of them suits any other. */
function realmKeyOf({ realm, realmName = '', atlas }: Settings): string {
  if (realm) return `${formatAddress(realm)}/${realmName}`.toLowerCase();
  return atlas === undefined ? 'embedded' : `embedded/${resolve(atlas)}`;
}

/** Close the fleet's atlas when the run is over. */
export async function createRun(
  settings: Settings,
  store: Store,
  onNotice: (notice: Notice) => void,
): Promise<Run> {
  // What it spends is one bill, whichever realm the bots play on.
  const model = new LanguageModel({ shelf: store.shelf('', 'model'), onNotice });
  (await model.prepare(settings.model && modelSettingsOf(settings.model)))();
  const shelves: Shelves = (name) => store.shelf(realmKeyOf(settings), name);
  const atlas = await openWorld(settings, settings.bots);
  return runOn(atlas, shelves, { settings, model, onNotice }).catch((error) => {
    atlas.close();
    throw error;
  });
}

async function runOn(
  atlas: Atlas,
  shelves: Shelves,
  { settings, model, onNotice }: Pick<Run, 'settings' | 'model' | 'onNotice'>,
): Promise<Run> {
  checkPlaces(atlas, settings);
  const mix = mixOn(atlas, settings.auto);
  const personas = personasOn(atlas, settings);
  const geometry = await loadGeometry(atlas);
  const register = new Register(shelves);
  const venue = settings.realm
    ? operatorsVenue(settings, settings.realm, atlas, register)
    : await (await import('./embedded-venue.ts')).embeddedVenue(settings, {
        atlas,
        geometry,
        shelves,
        register,
      });
  const roster = await venue.rosterFor(settings);
  for (const entry of roster) register.note(entry);

  const recorder = new Recorder({
    atlas: labelOf(
      atlas,
      { ...settings, worldSeed: settings.worldSeed ?? DEFAULT_SEED },
      settings.scripts.scripts,
    ),
    file: settings.record,
    flightFolder: join(settings.data, 'flights'),
    folder: join(settings.data, 'recordings'),
    onNotice,
  });
  recorder.keepFlights(settings.flightRecorder);
  const history = new RunHistory(shelves('runs'));
  const fleet: Fleet = await Fleet.create({
    ...venue.options,
    ...policyOf(settings, () => fleet, onNotice),
    atlas,
    geometry,
    mix,
    personas,
    roster,
    repertoire: settings.scripts,
    voice: settings.model && model,
    localMinutes: () => Date.now() / 60_000 - new Date().getTimezoneOffset(),
    seed: settings.seed,
    secretsFor: () => randomBytes,
    shelves: {
      duties: shelves('duties'),
      loader: shelves('loader'),
      notes: shelves('dungeons'),
      personas: shelves('personas'),
    },
    tapsFor: (entry) => recorder.tapsFor(entry),
    onNotice: (notice) => {
      onNotice(notice);
      recorder.heed(notice);
    },
    onAudit: (audit) => {
      history.add(audit);
      onNotice({ bot: '', level: audit.left > 0 ? 'warn' : 'info', text: summariseAudit(audit) });
    },
  });
  return { settings, fleet, realm: venue.realm, venue, register, recorder, model, history, onNotice };
}
