import { elemental } from './elemental.ts';
import { enhancement } from './enhancement.ts';
import { restoration } from './restoration.ts';

export const shamanSpecs = [enhancement, elemental, restoration];
