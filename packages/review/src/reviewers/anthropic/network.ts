import type { Dispatcher } from "undici";

const LONGEST_WAIT_SECONDS = 60;
const PROXY_VARIABLES = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

/** A `fetch` for the SDK that heeds the proxy variables, as Node's own does not, and sits out no long `retry-after`. */
export async function openNetwork(): Promise<typeof fetch> {
  const send = PROXY_VARIABLES.some((name) => process.env[name]) ? await throughProxy() : fetch;
  return async (url, init) => {
    const response = await send(url, init);
    if (response.ok || !(secondsToWait(response.headers) > LONGEST_WAIT_SECONDS)) return response;
    const headers = { ...Object.fromEntries(response.headers), "x-should-retry": "false" };
    return new Response(await response.text(), { status: response.status, headers });
  };
}

/** NaN where the server names no time. */
export function secondsToWait(headers: Headers | undefined): number {
  const value = headers?.get("retry-after") ?? "";
  return Math.ceil(/^[\d.]+$/.test(value) ? Number(value) : (Date.parse(value) - Date.now()) / 1000);
}

async function throughProxy(): Promise<typeof fetch> {
  const { default: undici } = await import("undici");
  // Where a proxy drops the connection, undici tries again without end. It gives up on an error of any other kind.
  const clientFactory = (origin: URL, options: object): Dispatcher => {
    const pool = new undici.Pool(origin, options);
    const connect = pool.connect.bind(pool);
    const refuse = (error: Error): never => {
      throw new Error(`the proxy opened no tunnel: ${error.message}`);
    };
    return Object.assign(pool, { connect: (request: Dispatcher.ConnectOptions) => connect(request).catch(refuse) });
  };
  const dispatcher = new undici.EnvHttpProxyAgent({ clientFactory });
  return ((url: string, init?: object) => undici.fetch(url, { ...init, dispatcher })) as unknown as typeof fetch;
}
