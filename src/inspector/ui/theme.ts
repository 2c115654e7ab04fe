import { computed, effect, signal } from '@preact/signals';

const KEY = 'botsys.theme';

export const THEMES = ['system', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];

const TOKENS = [
  ...['page', 'panel', 'raised', 'line', 'text', 'muted'],
  ...['live', 'live-wash', 'link', 'good', 'bad', 'mana', 'experience'],
  ...['warrior', 'paladin', 'hunter', 'rogue', 'priest', 'shaman', 'mage', 'warlock', 'druid'],
] as const;
export type Palette = Record<(typeof TOKENS)[number], string>;

function matches(query: string): { readonly value: boolean } {
  const list = matchMedia(query);
  const matching = signal(list.matches);
  list.addEventListener('change', () => {
    matching.value = list.matches;
  });
  return matching;
}

const prefersDark = matches('(prefers-color-scheme: dark)');

export const prefersStillness = matches('(prefers-reduced-motion: reduce)');

export const theme = signal<Theme>(THEMES.find((name) => name === localStorage.getItem(KEY)) ?? 'system');

export const isDark = computed(() => (theme.value === 'system' ? prefersDark.value : theme.value === 'dark'));

effect(() => {
  document.documentElement.dataset.theme = theme.value;
  localStorage.setItem(KEY, theme.value);
});

// What fades from one state's colour to another's would otherwise lag behind a change of theme.
isDark.subscribe(() =>
  requestAnimationFrame(() => {
    for (const animation of document.getAnimations())
      if (animation instanceof CSSTransition) animation.finish();
  }),
);

/** The tokens of theme.css as `rgb(r, g, b)`, for canvases, which cannot read `light-dark()`. */
export const palette = computed(() => paletteOf(isDark.value ? 'dark' : 'light'));

export function paletteOf(scheme: 'light' | 'dark'): Palette {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.colorScheme = scheme;
  const colours = TOKENS.map((token) => {
    probe.style.color = `var(--${token})`;
    return [token, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(colours);
}

/** One of the palette's colours, partly transparent. */
export const withAlpha = (colour: string, alpha: number): string =>
  colour.replace('rgb(', 'rgba(').replace(')', `, ${alpha})`);
