import { setGateway } from './ask.ts';

const KEY = 'botsys.token';

// It leaves the address at once, so that no screenshot or copied link gives it away.
const given = new URLSearchParams(location.search).get('token');
if (given) {
  localStorage.setItem(KEY, given);
  history.replaceState(null, '', location.pathname + location.hash);
}

export const token = localStorage.getItem(KEY) ?? '';
setGateway(document.baseURI, token);

// The new link was opened in another tab.
addEventListener('storage', ({ key, newValue }) => key === KEY && newValue && location.reload());

const headers = { authorization: `Bearer ${token}` };

/** False if the gateway cannot be reached. */
export const isTokenRefused = (): Promise<boolean> =>
  fetch('api/catalog', { method: 'HEAD', headers }).then(
    ({ status }) => status === 401,
    () => false,
  );
