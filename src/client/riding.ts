import { Aura, appliesAura } from '../atlas/spells.ts';
import { UnitField } from '../protocol/update-fields.ts';
import type { Client } from './client.ts';
import { aurasOf } from './units.ts';
import type { WorldView } from './world-view.ts';

export const isMounted = ({ fields }: WorldView): boolean => fields[UnitField.mountDisplayId] !== 0;

/** The servers let no rider cast, strike or sit. They get it off at once, so the Action can follow in the same frame. */
export function dismount(client: Client): void {
  const { view } = client;
  if (!isMounted(view)) return;
  const mount = aurasOf(client, view.self).find((spell) => appliesAura(spell, Aura.mounted));
  if (mount) client.send('CMSG_CANCEL_AURA', { spell: mount.id });
}
