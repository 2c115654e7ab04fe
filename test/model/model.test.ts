import './calls.ts';
import './replies.ts';
import './operating.ts';
import './scenarios.ts';
