import type { ELK, ElkExtendedEdge, ElkNode, ElkPoint, LayoutOptions } from 'elkjs/lib/elk-api.js';
import type { ChartDefinition, StateDefinition } from '../../../../machines/chart-definition.ts';
import { type Arrow, graphOf, nameOf, type Shape } from './graph.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  width: number;
  height: number;
  /** Outermost first. */
  states: (Box & { state: StateDefinition; isBanked: boolean })[];
  frames: (Box & { kind: 'bank' | 'any' })[];
  arrows: (Arrow & { points: ElkPoint[]; labelBox?: Box })[];
}

export interface Tools {
  elk: Pick<ELK, 'layout'>;
  /** Of a text in a font of that size. */
  widthOf(text: string, pixels: number): number;
}

/** A chart is laid out for this width, and shrunk a little where it has less. */
const WIDTH = 780;
const LEGIBLE_SCALE = 0.75;
const BANK = { width: 505, pad: 5, gap: 3, row: 20 };

const SPACING: LayoutOptions = {
  'elk.spacing.nodeNode': '12',
  'elk.spacing.edgeNode': '9',
  'elk.spacing.edgeEdge': '4',
  'elk.spacing.componentComponent': '28',
  'elk.spacing.nodeSelfLoop': '12',
  'elk.layered.spacing.nodeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

const LAYERED: LayoutOptions = {
  'elk.algorithm': 'layered',
  'elk.aspectRatio': '8',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
  'elk.padding': '[top=8,left=16,bottom=8,right=8]',
  ...SPACING,
};

/** The chart that a state invokes, where its own name does not say. */
export const captionOf = ({ path, invokes }: StateDefinition): string =>
  invokes.flatMap(({ id }) => (id === nameOf(path) ? [] : id)).join(', ');

/** Rows of chips, as in a paragraph. */
function chipsOf({ states, parent }: Shape, { widthOf }: Tools): Box[] {
  const room = parent === '' ? BANK.width : BANK.width / 3;
  const at = { x: BANK.pad, y: BANK.pad };
  return states.map(({ path }) => {
    const width = Math.ceil(widthOf(nameOf(path), 11)) + 14;
    if (at.x + width > room) Object.assign(at, { x: BANK.pad, y: at.y + BANK.row + BANK.gap });
    at.x += width + BANK.gap;
    return { x: at.x - width - BANK.gap, y: at.y, width, height: BANK.row };
  });
}

function sizeOf(shape: Shape, tools: Tools): { width: number; height: number } {
  if (shape.kind === 'any') return { width: tools.widthOf('any state', 11) + 16, height: 22 };
  if (shape.kind === 'bank') {
    const chips = chipsOf(shape, tools);
    return {
      width: Math.max(...chips.map(({ x, width }) => x + width)) + BANK.pad,
      height: Math.max(...chips.map(({ y, height }) => y + height)) + BANK.pad,
    };
  }
  const [state] = shape.states;
  const caption = captionOf(state);
  const width = Math.max(
    tools.widthOf(nameOf(state.path), 12),
    caption ? tools.widthOf(caption, 10) + 10 : 0,
  );
  return { width: Math.ceil(width) + 22, height: caption ? 38 : 28 };
}

const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box => ({ x, y, width, height });

const descendantsOf = ({ children = [] }: ElkNode): ElkNode[] =>
  children.flatMap((child) => [child, ...descendantsOf(child)]);

async function arrange(
  shapes: Shape[],
  arrows: Arrow[],
  direction: 'RIGHT' | 'DOWN',
  tools: Tools,
): Promise<Layout> {
  const nodesIn = (parent: string): ElkNode[] =>
    shapes
      .filter((shape) => shape.parent === parent)
      .map((shape): ElkNode => {
        const { id, kind, states } = shape;
        if (kind === 'compound') {
          const layoutOptions = { 'elk.padding': '[top=28,left=16,bottom=10,right=10]', ...SPACING };
          return { id, children: nodesIn(id), layoutOptions };
        }
        const isEnd = states[0]?.type === 'final' && parent === '';
        const layoutOptions = { 'elk.layered.layering.layerConstraint': isEnd ? 'LAST_SEPARATE' : 'NONE' };
        return { id, layoutOptions, ...sizeOf(shape, tools) };
      });
  const edges = arrows.map(
    ({ from, to, label }, at): ElkExtendedEdge => ({
      id: `arrow ${at}`,
      sources: [from],
      targets: [to],
      labels: label
        ? [
            {
              text: label,
              width: tools.widthOf(label, 10) + 6,
              height: 13,
              layoutOptions: { 'elk.edgeLabels.inline': 'true' },
            },
          ]
        : [],
    }),
  );
  const isNested = shapes.some(({ kind }) => kind === 'compound');
  const root: ElkNode = await tools.elk.layout({
    id: 'the chart',
    // Without it, parts that no arrow joins can stand side by side.
    layoutOptions: {
      'elk.hierarchyHandling': isNested ? 'INCLUDE_CHILDREN' : 'INHERIT',
      'elk.direction': direction,
      ...LAYERED,
    },
    children: nodesIn(''),
    edges,
  });

  const layout: Layout = { ...boxOf(root), states: [], frames: [], arrows: [] };
  for (const node of descendantsOf(root)) {
    const shape = shapes.find(({ id }) => id === node.id) as Shape;
    const { kind, states } = shape;
    const box = boxOf(node);
    if (kind === 'bank' || kind === 'any') layout.frames.push({ kind, ...box });
    else layout.states.push({ state: states[0], isBanked: false, ...box });
    if (kind !== 'bank') continue;
    for (const [at, chip] of chipsOf(shape, tools).entries())
      layout.states.push({
        ...chip,
        x: box.x + chip.x,
        y: box.y + chip.y,
        state: states[at],
        isBanked: true,
      });
  }
  layout.arrows = (root.edges ?? []).map(({ sections = [], labels: [label] = [] }, at) => ({
    points: sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
      startPoint,
      ...bendPoints,
      endPoint,
    ]),
    labelBox: label && boxOf(label),
    ...arrows[at],
  }));
  return layout;
}

/** It depends on the definition alone, so nothing moves when the bot changes state. */
export async function layOut(chart: ChartDefinition, withFailures: boolean, tools: Tools): Promise<Layout> {
  const { shapes, arrows } = graphOf(chart, withFailures);
  const across = await arrange(shapes, arrows, 'RIGHT', tools);
  // ELK can also wrap a long chart into rows, but then leaves some labelled arrows short of their targets.
  return across.width * LEGIBLE_SCALE <= WIDTH ? across : arrange(shapes, arrows, 'DOWN', tools);
}
