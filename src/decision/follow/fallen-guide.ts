import { say } from '../commands/speech.ts';
import type { Mind } from '../memory.ts';
import type { Player } from '../party/requests.ts';
import { corpseBeyondFoes, corpseToRaise } from '../support/raising.ts';

function remarkOn(mind: Mind, { guid, name }: Player): string | undefined {
  if (corpseToRaise(mind)?.unit.guid !== guid) return undefined;
  if (!corpseBeyondFoes(mind)) return `I will raise you, ${name}. Do not release.`;
  const { atlas, view } = mind.client;
  const otherWay = atlas.find('instances', view.map) ? ', or say lead and we will fight our way to you' : '';
  return `Enemies keep me from raising you, ${name}. Release${otherWay}.`;
}

/** A guide who lies dead has to know whether to wait. Its raiser tells it, once. */
export function tellFallenGuide(mind: Mind, guide: Player): void {
  const { memory, client } = mind;
  const text = remarkOn(mind, guide);
  if (text && text !== memory.remarked) say(mind, { text });
  if (text || client.view.units.get(guide.guid)?.health) memory.remarked = text;
}
