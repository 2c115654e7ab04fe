import { computed, signal } from '@preact/signals';

export type View = 'fleet' | 'map' | 'bot';

/** All of the page's place is in the address, as `#view=bot&bot=Maren&tab=why`, so any of it can be linked to. */
export type Route = { view?: View; bot?: string } & Record<string, string | undefined>;

const hash = signal(location.hash);
addEventListener('hashchange', () => {
  hash.value = location.hash;
});

export const route = computed<Route>(() => Object.fromEntries(new URLSearchParams(hash.value.slice(1))));

/** An address that names no view, or the view of a bot and no bot, shows the fleet. */
export const view = computed((): View => {
  const { view: named, bot } = route.value;
  return named === 'map' || (named === 'bot' && bot) ? named : 'fleet';
});

export const linkTo = (to: Route): string =>
  `#${new URLSearchParams(Object.entries(to).filter((entry): entry is [string, string] => !!entry[1]))}`;

export const linkToBot = (bot: string): string => linkTo({ view: 'bot', bot });

/** Changes part of the place, such as a filter or a tab, without adding to the history. */
export function amend(part: Route): void {
  history.replaceState(null, '', linkTo({ ...route.peek(), ...part }));
  hash.value = location.hash;
}
