import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const README = new URL('../../README.md', import.meta.url);
const DOCS = new URL('docs/', README);
const pages = readdirSync(DOCS)
  .filter((name) => name.endsWith('.md'))
  .map((name) => new URL(name, DOCS));

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```[\s\S]*?^```/gm, '');

const linksOf = (page) =>
  Array.from(proseOf(page).matchAll(/\]\(([^)\s]+)\)/g), ([, to]) => new URL(to, page)).filter(
    ({ protocol }) => protocol === 'file:',
  );

/** As GitHub makes them. */
const anchorsOf = (page) =>
  Array.from(
    proseOf(page).matchAll(/^#+ (.*)/gm),
    ([, title]) =>
      `#${title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-')}`,
  );

test('every link leads to a file, and to a heading that it has', () => {
  const headings = new Set(
    [README, ...pages].flatMap((page) => anchorsOf(page).map((anchor) => page + anchor)),
  );
  const broken = [README, ...pages].flatMap((page) =>
    linksOf(page)
      .filter((link) => !existsSync(link) || (link.hash && !headings.has(link.href)))
      .map((link) => `${page.pathname} to ${link.pathname}${link.hash}`),
  );
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  const listed = linksOf(README).map(({ pathname }) => pathname);
  expect(pages.map(({ pathname }) => pathname).filter((page) => !listed.includes(page))).toEqual([]);
});
