// The real tokenizers, against Python's `tokenizers` and @xenova/transformers.
import { describe, expect, type TestContext, test } from 'vitest';
import { type Description, describeCheckpoint } from '../src/checkpoint/description.ts';
import { parseJson } from '../src/files/json.ts';
import { requireHub } from './hub.ts';
import { fixture, pinnedFolder, readJson, SAMPLES } from './support.ts';

/** Where @xenova/transformers parts from Python, or reads special tokens out of text: see the test against Python. */
const UNUSUAL = /<\/s>|\u0085|\ufeff|\u0301|🯱/u;

describe.each(['bart-large-cnn', 't5-small', 'flan-t5-small'])('%s', (name) => {
  const python = readJson(fixture(`real-tokenizers/${name}.json`));
  let downloaded: Promise<Description> | undefined;
  async function load(context: TestContext) {
    await requireHub(context);
    // Only the small files are downloaded.
    downloaded ??= pinnedFolder(name).then((folder) => describeCheckpoint(folder, name));
    const { files, tokenizer } = await downloaded;
    return { files, tokenizer: tokenizer() };
  }

  test("gives the ids and the text that Python's tokenizers gives", async (context) => {
    const { tokenizer } = await load(context);
    expect([...tokenizer.opening, ...tokenizer.closing]).toEqual(python.frame);
    expect(SAMPLES.map(tokenizer.encode)).toEqual(python.ids);
    expect(python.ids.map(tokenizer.decode)).toEqual(python.decoded);
  });

  test('gives the ids of @xenova/transformers, wherever that agrees with Python', async (context) => {
    const { files, tokenizer } = await load(context);
    // The package's main entry loads an image library as well.
    // @ts-expect-error: only that entry has types.
    const { PreTrainedTokenizer } = await import('@xenova/transformers/src/tokenizers.js');
    const json = Object(parseJson(files['tokenizer.json'] ?? new Uint8Array(), name));
    // It needs the model's type, which these files are too old to state.
    json.model.type ??= json.model.merges ? 'BPE' : 'Unigram';
    const theirs = new PreTrainedTokenizer(json, {});
    const ours = (text: string) => [...tokenizer.opening, ...tokenizer.encode(text), ...tokenizer.closing];
    const usual = SAMPLES.filter((text) => !UNUSUAL.test(text));
    expect(usual.length).toBeGreaterThan(20);
    expect(usual.map(ours)).toEqual(usual.map((text) => theirs.encode(text)));
  });

  test('keeps special tokens in the text as text', async (context) => {
    const { tokenizer } = await load(context);
    const ids = tokenizer.encode('</s><s> <pad> <mask> <extra_id_0> \udc00</s>');
    expect(ids.filter((id) => python.frame.includes(id) || id >= tokenizer.size)).toEqual([]);
    expect(tokenizer.decode(ids)).toMatch(/\/s>.*s>.*pad>.*mask>.*extra_id_0>.*\/s>/);
  });

  test('reads a megabyte with no space in it, and loses none of it', async (context) => {
    const { tokenizer } = await load(context);
    const text = 'floodbarrier'.repeat(84_000);
    expect(tokenizer.decode(tokenizer.encode(text)) === text).toBe(true);
  });
});
