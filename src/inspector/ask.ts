let gateway = { base: '', token: '' };

/** The page and each of its workers say this once, before they ask for anything. */
export function setGateway(base: string, token: string): void {
  gateway = { base, token };
}

/** A request to the gateway, such as `api/catalog`. It rejects with the gateway's own words. */
export async function ask(path: string, signal?: AbortSignal): Promise<Response> {
  const headers = { authorization: `Bearer ${gateway.token}` };
  const response = await fetch(new URL(path, gateway.base), { signal, headers });
  if (response.ok) return response;
  // A proxy's refusal is not JSON.
  const refusal = await response.json().catch(() => undefined);
  throw new Error(refusal?.message ?? `the request was answered with status ${response.status}`);
}

export const askForBytes = async (path: string, signal?: AbortSignal): Promise<ArrayBuffer> =>
  (await ask(path, signal)).arrayBuffer();

export const askForJson = async <Value>(path: string, signal?: AbortSignal): Promise<Value> =>
  (await ask(path, signal)).json();
