// One file, so that the world is loaded once.
import './classes/combo-points.ts';
import './classes/dashes.ts';
import './classes/forms.ts';
import './classes/paladin.ts';
import './classes/pvp.ts';
import './classes/scripts.ts';
import './classes/souls.ts';
import './classes/stealth.ts';
import './classes/summons.ts';
