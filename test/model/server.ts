import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const MODEL = 'small';
export const KEY = 'sk-test-0123456789abcdef';

export const completion = (content, { finish = 'stop', message, ...rest } = {}) => ({
  body: {
    id: 'chatcmpl-1',
    object: 'chat.completion',
    created: 1,
    model: MODEL,
    choices: [{ index: 0, message: { role: 'assistant', content, ...message }, finish_reason: finish }],
    usage: { prompt_tokens: 90, completion_tokens: 10, total_tokens: 100 },
    ...rest,
  },
});

/** Each command is its words, its argument, and whom it is for. */
export const replyText = (say, ...commands) =>
  JSON.stringify({
    commands: commands.map(([command, argument = '', who]) => ({ who, command, argument })),
    say,
  });
export const says = (...parts) => completion(replyText(...parts));

const error = (status, error, headers) => ({ status, body: { error }, headers });

/** In the shapes that each server gives them. */
export const ERRORS = {
  llamaLoading: error(503, { code: 503, message: 'Loading model', type: 'unavailable_error' }),
  llamaOverflow: error(400, {
    code: 400,
    message: 'request (952 tokens) exceeds the available context size (512 tokens), try increasing it',
    type: 'exceed_context_size_error',
    n_prompt_tokens: 952,
    n_ctx: 512,
  }),
  ollamaBusy: error(503, { message: 'server busy', type: 'api_error', param: null, code: null }),
  ollamaUnknown: error(404, {
    message: "model 'other' not found",
    type: 'not_found_error',
    param: null,
    code: null,
  }),
  openAiKey: error(401, {
    message: `Incorrect API key provided: ${KEY.slice(0, 8)}****${KEY.slice(-4)}.`,
    type: 'invalid_request_error',
    param: null,
    code: 'invalid_api_key',
  }),
  openAiMaxTokens: error(400, {
    message:
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    type: 'invalid_request_error',
    param: 'max_tokens',
    code: 'unsupported_parameter',
  }),
  openAiRate: (after) =>
    error(
      429,
      { message: 'Rate limit reached', type: 'requests', param: null, code: 'rate_limit_exceeded' },
      { 'retry-after': after },
    ),
  proxy: { status: 502, body: '<html>Bad Gateway</html>' },
  dropped: { isDropped: true },
};

export const NEVER = new Promise(() => {});

/** OpenAI's strict mode refuses any other schema. */
const isStrict = ({ type, properties, required, additionalProperties, items }) =>
  type === 'object'
    ? additionalProperties === false &&
      Object.entries(properties).every(([name, inner]) => required.includes(name) && isStrict(inner))
    : type !== undefined && (!items || isStrict(items));

/** A chat server on loopback. Its `reply` is what it sends, a promise of that, or a function of the request. */
export async function modelServer(reply = says('Well met.'), atEnd = onTestFinished) {
  const self = { reply, url: '', requests: [] };
  async function answer(request) {
    if (request.url === '/v1/models')
      return { body: { object: 'list', data: [{ id: `${MODEL}:latest`, object: 'model' }] } };
    if (request.url !== '/v1/chat/completions') return { status: 404, body: '404 page not found' };
    const body = await json(request);
    const [system, user] = body.messages.map(({ content }) => content);
    const seen = { headers: request.headers, body, system, data: JSON.parse(user) };
    self.requests.push(seen);
    const { json_schema: format } = body.response_format;
    if (format && !isStrict(format.schema)) return error(400, { message: 'Invalid schema' });
    if (body.model !== MODEL) return ERRORS.ollamaUnknown;
    return typeof self.reply === 'function' ? self.reply(seen) : self.reply;
  }
  const server = createServer(async (request, response) => {
    const { status = 200, headers, body, isDropped } = await answer(request);
    if (isDropped) return void request.socket.destroy();
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => void server.close().closeAllConnections());
  self.url = `http://127.0.0.1:${server.address().port}/v1`;
  return self;
}
