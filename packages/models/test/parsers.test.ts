// Seeded property tests of our own parsers. FUZZ_RUNS sets how many cases each tries, and FUZZ_SEED which.
import { createHash } from 'node:crypto';
import { GistlensError } from '@gistlens/base/errors';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unpickle } from '../src/checkpoint/pickle.ts';
import { type Bytes, joinBytes } from '../src/files/folder.ts';
import { parseJson, seal } from '../src/files/json.ts';
import { finishHash, startHash, updateHash } from '../src/files/sha256.ts';
import { openModel } from '../src/index.ts';
import { nodeHost } from '../src/node.ts';
import { filesOf, fixture, golden } from './support.ts';
import type { Files } from './synthetic.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 100);
const runs = { numRuns, seed: Number(process.env.FUZZ_SEED ?? 1) };
const slow = { timeout: Math.max(120_000, numRuns * 200) };

/** A few bytes replaced, inserted or removed, mostly near the ends, where the indexes lie; or the file cut short. */
function damaged(bytes: Bytes): fc.Arbitrary<Bytes> {
  const near = fc.nat(Math.min(bytes.length - 1, 9000));
  const offset = fc.oneof(
    near,
    near.map((distance) => bytes.length - 1 - distance),
    fc.nat(bytes.length - 1),
  );
  const overwrite = fc
    .tuple(offset, fc.uint8Array({ minLength: 1, maxLength: 4 }))
    .map(([at, added]) => ({ at, added, removed: added.length }));
  const splice = fc.record({
    at: offset,
    added: fc.uint8Array({ maxLength: 4 }),
    removed: fc.constantFrom(0, 1, 8, bytes.length),
  });
  return fc
    .array(fc.oneof(overwrite, overwrite, splice), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (file, { at, added, removed }) => joinBytes([file.subarray(0, at), added, file.subarray(at + removed)]),
        bytes,
      ),
    );
}

/** Does all that a summarizer does with a model. Gives its tensors, or nothing if it was refused in the proper way. */
async function use(files: Files): Promise<Buffer | undefined> {
  try {
    const opened = await openModel(
      Object.entries(files).map(([name, bytes]) => new File([bytes], name)),
      nodeHost(),
    );
    const { tokenizer } = opened.text();
    const ids = [...tokenizer.opening, ...tokenizer.encode('The ﬁrst Zoo, cafe\u0301 😀'), ...tokenizer.closing];
    expect(ids.filter((id) => !(id >= 0 && id < opened.model.vocabulary))).toEqual([]);
    tokenizer.decode(ids);
    const tensors = await Promise.all(opened.model.tensors.map(({ name }) => opened.tensors.read(name)));
    return Buffer.concat(tensors.flatMap(({ data, scales }) => [data, scales]));
  } catch (error) {
    if (!(error instanceof GistlensError) || error.code === 'internal') throw error;
  }
}

test.for([
  ['t5-shards', 'model-00001-of-00003.safetensors'],
  ['t5-shards', 'model.safetensors.index.json'],
  ['t5-shards', 'generation_config.json'],
  ['t5-shards', 'spiece.model'],
  ['pegasus-zip', 'pytorch_model.bin'],
  ['bart-legacy', 'pytorch_model.bin'],
  ['bart-legacy', 'config.json'],
  ['bart-legacy', 'vocab.json'],
  ['bart-legacy', 'merges.txt'],
])('a damaged %s/%s is read, or refused with a code', slow, async ([folder, name]) => {
  const files = filesOf(fixture(folder));
  expect(await use(files)).toBeDefined();
  await fc.assert(
    fc.asyncProperty(damaged(files[name]), async (bytes) => void (await use({ ...files, [name]: bytes }))),
    runs,
  );
});

test('a damaged tokenizer.json is read, or refused with a code', slow, async () => {
  const files = {
    ...filesOf(fixture('bart-legacy')),
    'tokenizer.json': filesOf(golden('tiny-bart'))['tokenizer.json'],
  };
  expect(await use(files)).toBeDefined();
  await fc.assert(
    fc.asyncProperty(
      damaged(files['tokenizer.json']),
      async (bytes) => void (await use({ ...files, 'tokenizer.json': bytes })),
    ),
    runs,
  );
});

test('a pack with any file damaged is refused, or gives the same tensors', slow, async () => {
  const files = filesOf(fixture('pack-v1'));
  const good = (await use(files)) as Buffer;
  const changes = fc.oneof(
    ...Object.keys(files).map((name) => damaged(files[name]).map((bytes) => ({ [name]: bytes }))),
  );
  await fc.assert(
    fc.asyncProperty(changes, async (change) => ((await use({ ...files, ...change })) ?? good).equals(good)),
    runs,
  );
});

test('a manifest with a good checksum and any value anywhere is read, or refused with a code', slow, async () => {
  const files = filesOf(fixture('pack-v1'));
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(100), fc.maxSafeInteger(), fc.constantFrom('q4', 'f32'));
  const property = fc.asyncProperty(
    fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
    value,
    async (path, replacement) => {
      const { checksum: _, ...manifest } = Object(parseJson(files['manifest.json'], 'The sample'));
      let parent = manifest;
      for (const [depth, choice] of path.entries()) {
        const key = Object.keys(parent)[choice % Object.keys(parent).length];
        if (depth < path.length - 1 && parent[key] instanceof Object) parent = parent[key];
        else {
          parent[key] = replacement;
          break;
        }
      }
      await use({ ...files, 'manifest.json': await seal(manifest) });
    },
  );
  await fc.assert(property, runs);
});

test('any run of pickle opcodes gives a value or a coded error, and calls only what it is given', slow, () => {
  const opcodes = [
    ...'N)]}(.tRQbaesu\x85\x86\x87\x88\x93\x94\x81',
    'K\x01',
    'q\x00',
    'h\x00',
    'U\x01a',
    'ca\na\n',
    'cos\nsystem\n',
  ];
  const vocabulary = { globals: new Map([['a.a', () => new Map()]]), persistent: () => null };
  const property = fc.property(fc.array(fc.constantFrom(...opcodes), { maxLength: 30, size: 'max' }), (program) => {
    try {
      unpickle(Buffer.from(`${program.join('')}.`, 'latin1'), 0, vocabulary, 'It');
    } catch (error) {
      expect(error).toMatchObject({ code: expect.stringMatching(/^checkpoint-(?:invalid|unsafe)$/) });
      return;
    }
    expect(program.slice(0, program.indexOf('.') >>> 0)).not.toContain('cos\nsystem\n');
  });
  fc.assert(property, { ...runs, numRuns: 10 * numRuns });
});

test("our SHA-256 equals Node's, however the bytes are divided and whenever its state is saved", slow, () => {
  const property = fc.property(fc.array(fc.uint8Array({ maxLength: 200, size: 'max' })), (parts) => {
    const state = parts.reduce((saved, part) => JSON.parse(JSON.stringify(updateHash(saved, part))), startHash());
    expect(finishHash(state)).toBe(createHash('sha256').update(joinBytes(parts)).digest('hex'));
  });
  fc.assert(property, { ...runs, numRuns: 10 * numRuns });
});
