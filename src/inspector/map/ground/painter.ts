// A worker: it fetches what a sheet shows and paints it, so that the page's own thread only copies bitmaps.
import { messageOf } from '../../../runtime/input-error.ts';
import { setGateway } from '../../ask.ts';
import { paintNavmesh, paintPlan } from './paint-mesh.ts';
import { paintProps } from './paint-props.ts';
import { paintRelief } from './paint-relief.ts';
import { propsOn } from './props.ts';
import { createPad, type FromPainter, type Pad, SHEET_PIXELS, type Sheet, type ToPainter } from './sheet.ts';
import { modelsOf, placementsIn, polygonsIn, reliefOf } from './sources.ts';

const underWay = new Map<number, AbortController>();

async function paintLand(pad: Pad, sheet: Sheet, signal: AbortSignal): Promise<void> {
  const { map, level, tiles } = sheet;
  const finer = Math.max(0, -level);
  const whole = { map, level: level + finer, row: sheet.row >> finer, column: sheet.column >> finer };
  const [relief, ...placements] = await Promise.all([
    reliefOf(whole, signal),
    ...(level > 0 ? [] : tiles.map(placementsIn)),
  ]);
  const props = propsOn(sheet, placements);
  const ids = new Set(props.flatMap(({ drawnAs, model }) => (drawnAs === 'model' ? model : [])));
  const models = await modelsOf([...ids], signal);
  signal.throwIfAborted();
  paintProps(pad, sheet, props, models, paintRelief(pad, sheet, relief));
}

async function paint(sheet: Sheet, signal: AbortSignal): Promise<ImageBitmap> {
  const pad = createPad(SHEET_PIXELS);
  if (sheet.kind === 'land') await paintLand(pad, sheet, signal);
  else {
    const polygons = await Promise.all(sheet.tiles.map(polygonsIn));
    signal.throwIfAborted();
    (sheet.kind === 'plan' ? paintPlan : paintNavmesh)(pad, sheet, polygons.flat());
  }
  return pad.canvas.transferToImageBitmap();
}

addEventListener('message', async ({ data: message }: MessageEvent<ToPainter>) => {
  if (message.type === 'start') setGateway(message.base, message.token);
  else if (message.type === 'cancel') underWay.get(message.id)?.abort();
  else {
    const { id, sheet } = message;
    const job = new AbortController();
    underWay.set(id, job);
    try {
      const bitmap = await paint(sheet, job.signal);
      postMessage({ id, bitmap } satisfies FromPainter, { transfer: [bitmap] });
    } catch (error) {
      postMessage({ id, error: messageOf(error) } satisfies FromPainter);
    }
    underWay.delete(id);
  }
});
