// One file, so that the world is loaded once.
import './instances/binding.ts';
import './instances/doors.ts';
import './instances/packs.ts';
