import { computed, signal } from '@preact/signals';

/** All of the page's place is in the address, as `#view=bot&bot=Maren&tab=why`, so any of it can be linked to. */
export type Route = { view?: 'fleet' | 'map' | 'bot'; bot?: string } & Record<string, string | undefined>;

const hash = signal(location.hash);
addEventListener('hashchange', () => {
  hash.value = location.hash;
});

export const route = computed<Route>(() => Object.fromEntries(new URLSearchParams(hash.value.slice(1))));

export const linkTo = (to: Route): string =>
  `#${new URLSearchParams(Object.entries(to).filter((entry): entry is [string, string] => !!entry[1]))}`;

export const linkToBot = (bot: string): string => linkTo({ view: 'bot', bot });

/** Changes part of the place, such as a filter or a tab, without adding to the history. */
export function amend(part: Route): void {
  history.replaceState(null, '', linkTo({ ...route.peek(), ...part }));
  hash.value = location.hash;
}
