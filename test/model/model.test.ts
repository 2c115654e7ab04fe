import './calls.ts';
import './replies.ts';
import './operating.ts';
