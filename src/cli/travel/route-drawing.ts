import { writeFile } from 'node:fs/promises';
import { XMLBuilder } from 'fast-xml-parser';
import { InputError, messageOf } from '../../runtime/input-error.ts';
import { printable } from '../table.ts';
import type { Canvas, Panel, Terrain } from './route-map.ts';

export const TEXT_CANVAS: Canvas = { columns: 100, rows: 26, cellAspect: 2 };
export const SVG_CANVAS: Canvas = { columns: 330, rows: 260, cellAspect: 1 };

const SIGNS: Record<Terrain, string> = { none: ' ', land: '.', water: '~', danger: 'x' };
const KEY = '# on foot   + carried   . land   ~ water   x deadly   1 where that leg begins   @ the end';
const COLOURS: Record<Terrain, string> = {
  none: '#f4f1ea',
  land: '#c5d6ae',
  water: '#9cc4e4',
  danger: '#e0a294',
};
const INK = { foot: '#222', carried: '#6a3fb5' };
const PIXELS = { cell: 3, line: 18, letter: 7.3, margin: 12 };

function textOf({ title, cells, lines, marks }: Panel): string[] {
  const rows = cells.map((row) => row.map((terrain) => SIGNS[terrain]));
  const put = (column: number, row: number, sign: string): void => {
    if (rows[Math.floor(row)]?.[Math.floor(column)]) rows[Math.floor(row)][Math.floor(column)] = sign;
  };
  for (const { by, spots } of lines) {
    for (const [i, [column, row]] of spots.entries()) {
      const [fromColumn, fromRow] = spots[i - 1] ?? spots[i];
      const steps = Math.ceil(Math.hypot(column - fromColumn, row - fromRow)) || 1;
      for (let step = 0; step <= steps; step++)
        put(
          fromColumn + ((column - fromColumn) * step) / steps,
          fromRow + ((row - fromRow) * step) / steps,
          by === 'foot' ? '#' : '+',
        );
    }
  }
  for (const { label, spot } of marks)
    for (const [i, sign] of [...label].entries()) put(spot[0] + i, spot[1], sign);
  return ['', printable(title), ...rows.map((row) => row.join('').trimEnd()).filter(Boolean)];
}

export const drawAsText = (panels: Panel[], key = KEY): string[] => [...panels.flatMap(textOf), '', key];

/** Each run of like cells in a row is one stroke. */
function strokesOf(cells: Terrain[][], terrain: Terrain): string {
  const runsIn = (row: Terrain[]) => [
    ...row
      .map((each) => Number(each === terrain))
      .join('')
      .matchAll(/1+/g),
  ];
  return cells
    .flatMap((row, y) => runsIn(row).map(({ index, 0: run }) => `M${index} ${y + 0.5}h${run.length}`))
    .join('');
}

function groupOf({ title, cells, lines, marks }: Panel, top: number): object {
  const pixels = (cellCount: number): number => Math.round(10 * PIXELS.cell * cellCount) / 10;
  const terrains = Object.entries(COLOURS) as [Terrain, string][];
  return {
    $transform: `translate(${PIXELS.margin} ${top})`,
    path: terrains.map(([terrain, $stroke]) => ({
      $d: strokesOf(cells, terrain),
      $stroke,
      $transform: `scale(${PIXELS.cell})`,
      '$shape-rendering': 'crispEdges',
    })),
    polyline: lines.map(({ by, spots }) => ({
      $points: spots.map((spot) => spot.map(pixels)).join(' '),
      $fill: 'none',
      $stroke: by === 'foot' ? INK.foot : INK.carried,
      '$stroke-width': 2,
      '$stroke-dasharray': by === 'foot' ? 'none' : '6 4',
    })),
    circle: marks.map(({ spot }) => ({
      $cx: pixels(spot[0]),
      $cy: pixels(spot[1]),
      $r: 8,
      $fill: '#fff',
      $stroke: INK.foot,
    })),
    text: [
      { '#text': printable(title), $y: -6 },
      ...marks.map(({ label, spot }) => ({
        '#text': label,
        $x: pixels(spot[0]),
        $y: pixels(spot[1]) + 4,
        '$text-anchor': 'middle',
      })),
    ],
  };
}

/** The explanation, and under it the panels. */
function drawAsSvg(words: string[], panels: Panel[]): string {
  const { cell, line, letter, margin } = PIXELS;
  let top = line * (words.length + 1);
  const groups = panels.map((panel) => {
    top += 2 * line + cell * panel.cells.length;
    return groupOf(panel, top - cell * panel.cells.length);
  });
  const svg = {
    $xmlns: 'http://www.w3.org/2000/svg',
    $width: Math.ceil(
      2 * margin + Math.max(cell * SVG_CANVAS.columns, ...words.map(({ length }) => letter * length)),
    ),
    $height: top + margin,
    $style: 'font: 12px monospace; white-space: pre; background: #fff',
    text: words.map((text, i) => ({
      '#text': printable(text),
      $x: margin,
      $y: line * (i + 1),
      '$xml:space': 'preserve',
    })),
    g: groups,
  };
  return new XMLBuilder({ ignoreAttributes: false, attributeNamePrefix: '$', format: true }).build({ svg });
}

export const writeSvg = (path: string, words: string[], panels: Panel[]): Promise<void> =>
  writeFile(path, drawAsSvg(words, panels)).catch((error) => {
    throw new InputError(`cannot write the drawing ${path}: ${messageOf(error)}`);
  });
