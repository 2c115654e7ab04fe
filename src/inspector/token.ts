const KEY = 'botsys.token';

// It leaves the address at once, so that no screenshot or copied link gives it away.
const given = new URLSearchParams(location.search).get('token');
if (given) {
  localStorage.setItem(KEY, given);
  history.replaceState(null, '', location.pathname + location.hash);
}

export const token = localStorage.getItem(KEY) ?? '';

// The new link was opened in another tab.
addEventListener('storage', ({ key, newValue }) => key === KEY && newValue && location.reload());

const headers = { authorization: `Bearer ${token}` };

/** False if the gateway cannot be reached. */
export const isTokenRefused = (): Promise<boolean> =>
  fetch('api/catalog', { method: 'HEAD', headers }).then(
    ({ status }) => status === 401,
    () => false,
  );

/** A request to the gateway, such as `api/catalog`. It rejects with the gateway's own words. */
export async function ask(path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(path, { ...init, headers });
  if (!response.ok) throw new Error((await response.json()).message);
  return response;
}
