import { createReadStream } from 'node:fs';
import { z } from 'zod';
import { RECORDING_KINDS } from '../recording/saved-recordings.ts';
import { Refusal } from './refusal.ts';
import { BYTES, contentOf, type Routes } from './routes.ts';
import { hostsOwn, type Subject } from './subject.ts';

const savedRecording = z
  .object({
    file: z.string(),
    path: z.string().describe('On the machine that runs botsys'),
    kind: z.enum(RECORDING_KINDS),
    bots: z.array(z.string()).nullable().describe('Null if it holds every bot'),
    madeAt: z.string(),
    bytes: z.int(),
  })
  .meta({ id: 'SavedRecording' });

/** The recordings in the data folder. A file is served only if it is in their list, so no path is ever built. */
export function addRecordingRoutes(app: Routes, subject: () => Subject): void {
  const saved = () => hostsOwn(subject(), 'recorder').saved();
  app.get(
    '/api/recordings',
    { schema: { summary: 'The saved recordings, newest first', response: { 200: z.array(savedRecording) } } },
    saved,
  );
  app.get(
    '/api/recordings/:file',
    {
      schema: {
        summary: 'One saved recording',
        params: z.object({ file: z.string() }),
        response: { 200: contentOf(BYTES, 'The file, for botsys replay') },
      },
    },
    async ({ params: { file } }, reply) => {
      const found = (await saved()).find((recording) => recording.file === file);
      if (!found) throw new Refusal('unknown_recording', `there is no saved recording named ${file}`);
      return reply.type(BYTES).send(createReadStream(found.path));
    },
  );
}
