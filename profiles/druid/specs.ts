import { balance } from './balance.ts';
import { feral } from './feral.ts';
import { restoration } from './restoration.ts';

export const druidSpecs = [feral, balance, restoration];
