// One file runs them all, since loading the world takes longer than they do.
import './quests/escorts.ts';
import './quests/giving.ts';
import './quests/objectives.ts';
import './quests/objects.ts';
import './quests/rewards.ts';
