import type { Atlas } from '../../atlas/atlas.ts';
import { unknownPlaceIn } from '../../gateway/unknown-place.ts';
import { InputError } from '../../runtime/input-error.ts';
import { mixOn } from '../config/mix.ts';
import { personasOn } from '../config/personas.ts';
import type { Settings } from '../settings.ts';

/** Refuses a config whose Activities, mix or personas name a place that the atlas lacks. */
export function checkPlaces(atlas: Atlas, settings: Settings): void {
  const { activity, accounts, realm } = settings;
  mixOn(atlas, settings.auto);
  personasOn(atlas, settings);
  const own = realm ? accounts.flatMap((listed) => listed.activity ?? []) : [];
  // Thousands of accounts may share one, and a name is looked for in whole tables.
  for (const each of new Map([activity, ...own].map((one) => [JSON.stringify(one), one])).values()) {
    const unknown = unknownPlaceIn(atlas, each);
    if (unknown) throw new InputError(`activity ${each.type}: ${unknown}`);
  }
}
