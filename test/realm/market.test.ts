// One file runs them all, since loading the world takes longer than they do.
import './market/auctions.ts';
import './market/trade.ts';
