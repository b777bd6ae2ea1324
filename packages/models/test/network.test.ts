// What lies between a download and its files: proxies, a paged listing, and files that are replaced on the way.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { jsonBytes, parseJson } from '../src/files/json.ts';
import { listModels, openModel } from '../src/index.ts';
import { type Asked, REPOSITORY, sendUpTo, startHub } from './fake-hub.ts';
import { failure, filesOf, fixture, golden, openFiles, tensorHashes, testHost, withWrongByte } from './support.ts';
import { syntheticCheckpoint } from './synthetic.ts';

const TINY = golden('tiny-bart');
const LARGE = syntheticCheckpoint();
const WEIGHTS = 'model.safetensors';

describe('a proxy', () => {
  /** Forwards plain requests to `target` alone, and refuses tunnels once it has noted them. */
  async function startProxy(target: string, variables: (address: string) => Record<string, string>) {
    const seen: { url?: string; login?: string }[] = [];
    const server = createServer(({ url = '', headers }, response) => {
      seen.push({ url, login: headers['proxy-authorization'] });
      if (!url.startsWith(`${target}/`)) return response.writeHead(403).end();
      request(url, { headers }, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers))).end();
    });
    server.on('connect', ({ url }, socket) => {
      seen.push({ url });
      socket.end('HTTP/1.1 407 Log in\r\n\r\n');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => {
      vi.unstubAllEnvs();
      server.close().closeAllConnections();
    });
    for (const name of ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]))
      vi.stubEnv(name, undefined);
    for (const [name, value] of Object.entries(variables(`127.0.0.1:${server.address().port}`)))
      vi.stubEnv(name, value);
    return seen;
  }

  test("carries every request, with its login, and leaves the program's own alone", async () => {
    const hub = await startHub(filesOf(TINY));
    const seen = await startProxy(hub.url, (address) => ({ http_proxy: '', HTTP_PROXY: `me:secret@${address}` }));
    const opened = await openModel(REPOSITORY, testHost(hub.url));
    expect(await tensorHashes(opened)).toEqual(await tensorHashes(await openModel(TINY, testHost())));
    const login = `Basic ${btoa('me:secret')}`;
    const expected = hub.paths.map((path) => ({ url: hub.url + path, login }));
    await fetch(hub.plainUrl);
    expect(seen).toEqual(expected);
  });

  test('is passed by for the hosts in NO_PROXY', async () => {
    const hub = await startHub(filesOf(TINY));
    const seen = await startProxy(hub.url, (address) => ({ HTTP_PROXY: address, NO_PROXY: 'localhost, 127.0.0.1' }));
    await openModel(hub.plainUrl, testHost());
    expect(seen).toEqual([]);
  });

  test('is asked for a tunnel to an https address, and its refusal is told without the password', async () => {
    const hub = await startHub({});
    const seen = await startProxy(hub.url, (address) => ({ HTTPS_PROXY: `http://me:secret@${address}` }));
    const error = await openModel(hub.plainUrl.replace('http', 'https'), testHost()).catch((error) => error);
    expect(error).toEqual(failure('download-failed', /^(?!.*secret).*Proxy response \(407\)/));
    expect([seen[0], hub.paths]).toEqual([{ url: new URL(hub.url).host }, []]);
  });

  test('that is no address is named, and not passed by', async () => {
    const hub = await startHub(filesOf(TINY));
    await startProxy(hub.url, () => ({ HTTP_PROXY: 'http://me:secret@' }));
    await expect(openModel(hub.plainUrl, testHost())).rejects.toEqual(
      failure('option-invalid', /^HTTP_PROXY(?!.*secret)/),
    );
    expect(hub.paths).toEqual([]);
  });
});

test("every page of the hub's listing is read, from the mirror that was named", async () => {
  const [hub, upstream] = [await startHub(filesOf(TINY)), await startHub({})];
  hub.paging = { size: 1, origin: upstream.url };
  expect((await openModel(REPOSITORY, testHost(hub.url))).text().window).toBe(256);
  expect([hub.paths.filter((path) => path.includes('/tree/')).length, upstream.paths]).toEqual([4, []]);
});

describe.each([
  ['an ETag', undefined],
  ['nothing', {}],
  ['a weak ETag that stays', { etag: 'W/"same"' }],
  [
    'a time within this second',
    { 'last-modified': 'Mon, 05 Jan 2026 10:00:00 GMT', date: 'Mon, 05 Jan 2026 10:00:00 GMT' },
  ],
])('a checkpoint whose server tells its version by %s', (_, validators) => {
  async function setUp(files = filesOf(TINY)) {
    const hub = Object.assign(await startHub(files), { validators });
    const host = testHost();
    const open = () => openModel(hub.plainUrl, host, { weights: 'f32' });
    const expectCurrent = async () =>
      expect(await tensorHashes(await open())).toEqual(await tensorHashes(await openFiles(files, { weights: 'f32' })));
    return { hub, host, open, expectCurrent };
  }
  /** At both ends, so that a splice is neither version. The header is far shorter than 30,000 bytes. */
  const retrained = (bytes: Uint8Array) => withWrongByte(withWrongByte(bytes, 30_000), bytes.length - 4);
  const cut = (asked: Asked) => asked.name === WEIGHTS && sendUpTo(asked, asked.start + 200_000, 'cut');

  test('loads through cuts while it stays the same', async () => {
    const { hub, expectCurrent } = await setUp();
    hub.fault = cut;
    await expectCurrent();
  });

  test.each([
    [WEIGHTS, retrained],
    [WEIGHTS, (bytes) => Uint8Array.from([...bytes, 0])],
    ['config.json', (bytes) => jsonBytes({ ...parseJson(bytes, ''), scale_embedding: true })],
  ])('is refused if %s changes between two parts, case %#', async (name, change) => {
    const { hub, host, open } = await setUp();
    const next = change(hub.files[name]);
    hub.fault = (asked) => {
      if (asked.start > 100_000) hub.files[name] = next;
      return cut(asked);
    };
    await expect(open()).rejects.toEqual(failure('download-failed', new RegExp(`${name}.* changed`)));
    expect(await listModels(host)).toEqual([]);
  });

  test('is not resumed from the shards of an earlier version', async () => {
    const { hub, open, expectCurrent } = await setUp({ ...LARGE });
    hub.fault = (asked) => sendUpTo(asked, Math.max(asked.start, 35e6), 'cut');
    await expect(open()).rejects.toEqual(failure('download-failed'));
    hub.fault = undefined;
    hub.files[WEIGHTS] = retrained(hub.files[WEIGHTS]);
    await expectCurrent();
  });
});

test('a shard that changes after it was read, while another is on its way, is noticed', async () => {
  const hub = await startHub(filesOf(fixture('t5-shards')));
  const [first, ...others] = Object.keys(hub.files).filter((name) => name.endsWith('.safetensors'));
  const next = withWrongByte(hub.files[first], hub.files[first].length - 2);
  hub.fault = ({ name, start }) => {
    if (name === others.at(-1) && start > 0) hub.files[first] = next;
  };
  await expect(openModel(hub.plainUrl, testHost())).rejects.toEqual(failure('download-failed', /changed/));
});
