// Node's `fetch` ignores HTTPS_PROXY, HTTP_PROXY and NO_PROXY. This one follows them, for our own requests only.
import { GistlensError } from '@gistlens/base/errors';
import type { Dispatcher } from 'undici';

/** As curl reads it: the lower case comes first, and the scheme may be left out. */
function proxyIn(variable: string): string {
  const value = (process.env[variable.toLowerCase()] || process.env[variable] || '').trim();
  const address = !value || value.includes('://') ? value : `http://${value}`;
  if (!address || (URL.canParse(address) && /^(?:https?|socks5?):/i.test(address))) return address;
  // The value may hold a password, so it is not repeated.
  throw new GistlensError('option-invalid', `${variable} must be an address such as http://proxy.example.org:3128.`);
}

async function createAgent(httpProxy: string, httpsProxy: string): Promise<Dispatcher> {
  // The package installs a global dispatcher where it finds none. Using one of fetch's classes has Node install its own.
  new Headers();
  const { EnvHttpProxyAgent } = await import('undici');
  // Proxies commonly allow tunnels to port 443 only, so plain http is forwarded.
  return new EnvHttpProxyAgent({ httpProxy, httpsProxy, proxyTunnel: false });
}

const agents = new Map<string, Promise<Dispatcher>>();

export async function proxiedFetch(url: URL, init: RequestInit): Promise<Response> {
  const proxies = [proxyIn('HTTP_PROXY'), proxyIn('HTTPS_PROXY')] as const;
  if (!proxies.some(Boolean)) return fetch(url, init);
  const key = proxies.join(' ');
  if (!agents.has(key)) agents.set(key, createAgent(...proxies));
  return fetch(url, { ...init, dispatcher: await agents.get(key) } as RequestInit);
}
