// One file runs them all, since loading the world takes longer than they do.
import './town/bags.ts';
import './town/mail.ts';
import './town/riding.ts';
import './town/shopping.ts';
import './town/training.ts';
