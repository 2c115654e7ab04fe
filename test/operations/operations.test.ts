import './spawn.ts';
import './reload.ts';
import './record.ts';
import './say.ts';
import './party.ts';
