import instantiate from '@recast-navigation/wasm/wasm-compat';

// Stands in for the package's entry. An instance has 64 MB of memory, and V8 answers each with a full collection,
// which takes longer than most scenarios do. What its users leave behind goes with it, so it is still replaced.
const USERS_PER_INSTANCE = 24;

let instance: ReturnType<typeof instantiate>;
let users = 0;

export default function sharedInstance() {
  if (users++ % USERS_PER_INSTANCE === 0) instance = instantiate();
  return instance;
}
