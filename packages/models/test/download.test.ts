// A download that goes wrong ends in a good model or a clear error, and never in a bad stored one.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MODELS } from '../src/catalog.ts';
import { jsonBytes } from '../src/files/json.ts';
import { type DownloadProgress, listModels, openModel } from '../src/index.ts';
import { packModel } from '../src/node.ts';
import { type Asked, type FakeHub, REPOSITORY, send, sendUpTo, startHub } from './fake-hub.ts';
import { failure, filesOf, fixture, golden, scratch, tensorHashes, testHost, withWrongByte } from './support.ts';

type Fault = (asked: Asked) => unknown;
const TINY = golden('tiny-bart');
const middle = ({ bytes }: Asked) => bytes.length >> 1;

const FAULTS = {
  cut: (asked) => sendUpTo(asked, asked.start + 40_000, 'cut'),
  stall: (asked) => sendUpTo(asked, middle(asked), 'stall'),
  silence: () => true,
  busy: ({ response }) => response.writeHead(429).end(),
  down: ({ response }) => response.writeHead(503).end(),
  reset: ({ response }) => response.destroy(),
  page: ({ response }) => response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html>Sign in'),
  unlabelledPage: ({ response }) => response.end('<!doctype html>Sign in'),
  wrongByte: (asked) => send({ ...asked, bytes: withWrongByte(asked.bytes) }),
  noRanges: (asked) => send({ ...asked, start: 0, end: asked.bytes.length, ranged: false }),
} satisfies Record<string, Fault>;

async function packFiles() {
  const out = join(scratch(), 'pack');
  await packModel(TINY, out, testHost());
  return filesOf(out);
}

describe.each([
  {
    kind: 'a checkpoint on the hub',
    weightFile: 'model.safetensors',
    files: async () => filesOf(TINY),
    source: () => REPOSITORY,
  },
  { kind: 'a pack', weightFile: 'weights-000.bin', files: packFiles, source: (hub: FakeHub) => hub.plainUrl },
])('$kind', ({ weightFile, files, source }) => {
  /** The first `times` requests for `file` meet the fault. */
  async function setUp(fault: Fault, times = Number.POSITIVE_INFINITY, file = weightFile) {
    const hub = await startHub(await files());
    const host = testHost(hub.url);
    let met = 0;
    hub.fault = (asked) => asked.name === file && met++ < times && fault(asked);
    const open = (options = {}) => openModel(source(hub), host, options);
    const expectGood = async (options = {}) => {
      expect(await tensorHashes(await open(options))).toEqual(await tensorHashes(await openModel(TINY, host)));
      expect(await listModels(host)).toHaveLength(1);
      expect(met).toBeGreaterThan(0);
    };
    const expectRefused = async (error: unknown) => {
      await expect(open()).rejects.toEqual(error);
      expect(await listModels(host)).toEqual([]);
      hub.fault = undefined;
      await expectGood();
    };
    return { hub, host, open, expectGood, expectRefused };
  }

  test('that is cut again and again resumes by range, with progress that only rises', async () => {
    const { hub, expectGood } = await setUp(FAULTS.cut);
    const events: DownloadProgress[] = [];
    await expectGood({ onProgress: (event: DownloadProgress) => events.push(event) });
    expect(hub.asked.filter(({ start }) => start > 0).length).toBeGreaterThan(7);
    const done = events.map((event) => event.done);
    expect(done).toEqual(done.toSorted((a, b) => a - b));
    expect(events.at(-1)).toMatchObject({ stage: 'download', done: 1, loadedBytes: events[0].totalBytes });
  });

  test.each(['stall', 'silence'] as const)('survives a %s', async (name) => {
    const { host, expectGood } = await setUp(FAULTS[name], 2);
    host.patience = { stallMs: 500, retryMs: 1 };
    await expectGood();
  });

  test.each(['busy', 'down', 'reset'] as const)('survives a server that is %s for a while', async (name) => {
    await (await setUp(FAULTS[name], 2)).expectGood();
  });

  test('waits as long as a 429 asks', async () => {
    let allowedAt = 0;
    let refusals = 0;
    const { expectGood } = await setUp(({ response }) => {
      allowedAt ||= Date.now() + 900;
      return Date.now() < allowedAt && ++refusals && response.writeHead(429, { 'retry-after': '1' }).end();
    });
    await expectGood();
    expect(refusals).toBe(1);
  });

  test('survives a cut on a server that ignores ranges', async () => {
    let cuts = 2;
    const whole = (asked: Asked) => ({ ...asked, start: 0, end: asked.bytes.length, ranged: false });
    await (
      await setUp((asked) => (cuts-- > 0 ? sendUpTo(whole(asked), middle(asked), 'cut') : FAULTS.noRanges(asked)))
    ).expectGood();
  });

  test.each([
    ['busy', 'download-failed', /status 429/],
    ['reset', 'download-failed', /try again/],
    ['wrongByte', 'checksum-mismatch', new RegExp(weightFile)],
    ['page', /download-failed|checkpoint-invalid/, /web page|is missing/],
    ['unlabelledPage', /checkpoint-invalid|checksum-mismatch/, new RegExp(weightFile)],
  ] as const)('is refused while the server stays %s, and loads afterwards', async (name, code, message) => {
    const { expectRefused } = await setUp(FAULTS[name]);
    await expectRefused(
      expect.objectContaining({ code: expect.stringMatching(code), message: expect.stringMatching(message) }),
    );
  });

  test.each(['config.json', 'tokenizer.json'])(
    'fetches %s again after one wrong byte, and refuses it if that stays',
    async (file) => {
      await (await setUp(FAULTS.wrongByte, 1, file)).expectGood();
      await (await setUp(FAULTS.wrongByte, 99, file)).expectRefused(failure('checksum-mismatch', new RegExp(file)));
    },
  );

  test('stops with the reason of an abort, even in a stall', async () => {
    const controller = new AbortController();
    const reason = new Error('Stopped');
    const { open, host, expectGood } = await setUp(() => setTimeout(() => controller.abort(reason), 20), 1);
    // So that only the abort can end the stall before the test's own time is up.
    host.patience = { stallMs: 3_600_000, retryMs: 1 };
    await expect(open({ signal: controller.signal })).rejects.toBe(reason);
    expect(await listModels(host)).toEqual([]);
    await expectGood();
  });
});

test('an index that arrived wrong is caught, although the file arrives right afterwards', async () => {
  const hub = await startHub(filesOf(TINY));
  let first = true;
  hub.fault = (asked) => {
    if (asked.name !== 'model.safetensors' || !first) return;
    first = false;
    // Two tensors of one shape trade places.
    const text = Buffer.from(asked.bytes)
      .toString('latin1')
      .replace(/([kv])_proj/g, (_, part) => (part === 'k' ? 'v_proj' : 'k_proj'));
    return send({ ...asked, bytes: Buffer.from(text, 'latin1') });
  };
  await expect(openModel(REPOSITORY, testHost(hub.url))).rejects.toEqual(failure('checksum-mismatch'));
});

test('a PyTorch zip loads from a server that ignores ranges', async () => {
  const hub = await startHub(filesOf(fixture('pegasus-zip')));
  hub.fault = FAULTS.noRanges;
  const local = await openModel(fixture('pegasus-zip'), testHost());
  expect(await tensorHashes(await openModel(hub.plainUrl, testHost()))).toEqual(await tensorHashes(local));
});

test('a file with no checksum that changes in mid-download is not spliced together', async () => {
  const hub = await startHub(filesOf(TINY));
  hub.fault = (asked) => {
    if (asked.name !== 'model.safetensors') return;
    return asked.start > 0
      ? send({ ...asked, bytes: withWrongByte(asked.bytes, asked.bytes.length - 4) })
      : FAULTS.cut(asked);
  };
  await expect(openModel(hub.plainUrl, testHost())).rejects.toEqual(failure('download-failed', /changed/));
});

test("a manifest with a wrong byte is refused, and a web app's manifest is passed over", async () => {
  const pack = await packFiles();
  const manifest = Buffer.from(Buffer.from(pack['manifest.json']).toString().replace('tiny-bart', 'tiny-bars'));
  const altered = await startHub({ ...pack, 'manifest.json': new Uint8Array(manifest) });
  await expect(openModel(altered.plainUrl, testHost())).rejects.toEqual(failure('checksum-mismatch', /manifest/));
  const app = await startHub({ ...filesOf(TINY), 'manifest.json': jsonBytes({ name: 'An app' }) });
  expect((await openModel(app.plainUrl, testHost())).model.family).toBe('bart');
});

test('a named model is asked for at its pinned commit, and must match the hashes that we ship', async () => {
  const hub = await startHub(filesOf(TINY));
  const host = testHost(hub.plainUrl);
  await expect(openModel('t5-small', host)).rejects.toEqual(failure('checksum-mismatch', /config\.json/));
  expect(hub.paths[0]).toBe(`/plain/google-t5/t5-small/resolve/${MODELS[1].revision}/config.json`);
});

test("a site's pack of a named model is tried before the hub, which is asked when the site answers with its page", async () => {
  const [site, hub] = [await startHub(await packFiles()), await startHub({})];
  const host = testHost(hub.url);
  expect((await openModel('t5-small', host, { packs: site.plainUrl })).name).toBe('t5-small');
  expect([site.paths[0], hub.paths]).toEqual(['/plain/t5-small/q8/manifest.json', []]);
  expect(await listModels(host)).toMatchObject([{ name: 't5-small', weights: 'q8' }]);
  site.fault = FAULTS.page;
  await expect(openModel('t5-small', host, { packs: site.plainUrl, weights: 'q4' })).rejects.toEqual(
    failure('download-failed', /401/),
  );
  expect(hub.paths).toHaveLength(1);
});

test('a checkpoint whose tokenizer is missing is not downloaded, and loads once its host is mended', async () => {
  const { 'tokenizer.json': tokenizer, ...rest } = filesOf(TINY);
  const hub = await startHub(rest);
  const host = testHost(hub.url);
  await expect(openModel(hub.plainUrl, host)).rejects.toEqual(failure('checkpoint-invalid', /no tokenizer/));
  expect(hub.asked.map(({ name }) => name)).not.toContain('model.safetensors');
  hub.files['tokenizer.json'] = tokenizer;
  expect((await openModel(hub.plainUrl, host)).text().window).toBe(256);
});

test('a pack that its site has replaced with another format is fetched again when that format is asked for', async () => {
  const hub = await startHub(await packFiles());
  const host = testHost(hub.url);
  await openModel(hub.plainUrl, host);
  const out = join(scratch(), 'pack');
  await packModel(TINY, out, testHost(), { weights: 'f16' });
  hub.files = filesOf(out);
  expect((await openModel(hub.plainUrl, host, { weights: 'f16' })).tensors.format).toBe('f16');
});

test("when the site's pack cannot be had, the hub is asked", async () => {
  const { name, repository } = MODELS.find(({ revision }) => !revision);
  const [hub, site] = [await startHub(filesOf(TINY), repository), await startHub(await packFiles())];
  site.fault = ({ response }) => response.writeHead(424).end();
  expect(await openModel(name, testHost(hub.url), { packs: site.plainUrl })).toMatchObject({ name });
  expect(site.asked).toHaveLength(1);
});

test('a pack is not made where a file stands', async () => {
  await expect(packModel(TINY, join(TINY, 'config.json'), testHost())).rejects.toEqual(
    failure('option-invalid', /folder/),
  );
});
