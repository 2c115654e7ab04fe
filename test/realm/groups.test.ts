// One file runs them all, since loading the world takes longer than they do.
import './groups/captures.ts';
import './groups/membership.ts';
import './groups/sharing.ts';
