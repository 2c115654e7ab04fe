// One file runs them all, since loading the world takes longer than they do.
import './auction-house.ts';
import './gifts.ts';
import './prices.ts';
