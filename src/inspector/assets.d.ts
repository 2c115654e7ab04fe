/// <reference types="vite/client" />

// The usual build tries `new Function`, which the page's content policy forbids.
declare module 'msgpackr/index-no-eval' {
  export { pack, unpack, unpackMultiple } from 'msgpackr';
}
