// GGUF files against what transformers reads from them, and the files that are refused.
import fc from 'fast-check';
import * as ort from 'onnxruntime-node';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createNativeRuntime } from '../../engine/src/backends/onnx/index.ts';
import { createWasmRuntime } from '../../engine/src/backends/wasm/index.ts';
import { dialogues } from '../../engine/src/decoding/dialogue.ts';
import { dequantize, quantize, referenceRuntime } from '../../engine/src/index.ts';
import { largestGap } from '../../engine/test/fixtures.ts';
import { type OpenChat, type OpenOptions, openEncoder, openWriter } from '../src/index.ts';
import { after, ggufBytes, ggufPath, withKey, withNumber, withText, withType } from './gguf-edits.ts';
import { failure, fixture, hashOf, readJson, tensorHashes, testHost } from './support.ts';

const expectedOf = (name: string) => readJson(fixture(`instruct/${name}/expected.json`));
const openPicked = (bytes: Uint8Array, options?: OpenOptions) =>
  openWriter([new File([bytes], 'picked.gguf')], {}, options);

async function valueHashes({ model, tensors }: OpenChat) {
  const hashes: Record<string, string> = {};
  for (const { name } of model.tensors) {
    // Adding 0 turns -0 into 0.
    const values = dequantize(await tensors.read(name)).map((value) => value + 0);
    hashes[name] = hashOf(new Uint8Array(values.buffer)).slice(0, 16);
  }
  return hashes;
}

// The logits spread by about 1. In f32 only the order of sums differs. With packed weights, our kernels round to 16 bits
// and onnxruntime rounds activations to 8. Without its rotary scaling, Llama 3's move by 2.3.
const EXACT = 1e-4;
const RUNTIMES = [
  ['the reference', () => referenceRuntime, EXACT],
  ['WebAssembly', () => createWasmRuntime(), 0.01],
  ['onnxruntime', () => createNativeRuntime(ort, 1), 0.1],
] as const;

describe.each([
  ['smollm', 'F16 F32', 'f16', 'f16 f32'],
  ['llama3', 'F32 Q4_K Q5_0 Q6_K Q8_0', 'q8', 'f32 k4 k8 q8'],
  ['qwen2', 'F32 Q4_0 Q4_1 Q8_0', 'q4', 'f32 k4 q4 q8'],
  ['qwen3', 'BF16 F32', 'f32', 'f32'],
])('%s in %s', (name, types, format, formats) => {
  const expected = expectedOf(name);

  test(`holds the very numbers that gguf unpacks, in ${formats}`, async () => {
    const opened = await openWriter(ggufPath(name), testHost());
    const { model, tensors } = opened;
    expect(expected.types.join(' ')).toBe(types);
    expect(await valueHashes(opened)).toEqual(expected.tensors);
    expect([...new Set(model.tensors.map(({ name }) => tensors.formatOf(name)))].sort().join(' ')).toBe(formats);
    expect([tensors.format, opened.publicName]).toEqual([format, 'model.gguf']);
  });

  test.each(RUNTIMES)("gives transformers' logits on %s", async (_, create, tolerance) => {
    const runtime = await create();
    onTestFinished(() => runtime.dispose());
    const { model, tensors } = await openPicked(ggufBytes(name));
    const backend = await runtime.causal(model, tensors);
    const { ids } = expected.conversations.at(-1);
    // Many rows, a few and one take different kernels.
    const prompt = { prefix: ids.slice(0, 3), channels: [ids.slice(3, -1)], suffix: ids.slice(-1), maxTokens: 1 };
    const dialogue = await dialogues(backend, 1000)(prompt);
    const gap = largestGap(await dialogue.logits([]), expected.logits);
    dialogue.dispose();
    await backend.dispose();
    expect(gap).toBeLessThan(types.includes('Q') ? tolerance : EXACT);
  });
});

test('a header that is longer than one read is read to its end', async () => {
  const long = withKey(ggufBytes('llama3'), 'general.description', 'é'.repeat(2 ** 20 - 1500));
  const longer = withKey(long, 'general.license', 'x'.repeat(2 ** 20 - 100));
  expect(await valueHashes(await openPicked(longer))).toEqual(expectedOf('llama3').tensors);
});

test('"weights" rounds a file that is not quantized, and no other', async () => {
  const name = 'layers.1.self_attn.k_proj.weight';
  const whole = await (await openPicked(ggufBytes('smollm'))).tensors.read(name);
  const { tensors } = await openPicked(ggufBytes('smollm'), { weights: 'q8' });
  expect(await tensors.read(name)).toEqual(quantize(dequantize(whole), whole.rows, whole.columns, 'q8'));

  const own = await tensorHashes(await openPicked(ggufBytes('qwen2')));
  expect(await tensorHashes(await openPicked(ggufBytes('qwen2'), { weights: 'q4' }))).toEqual(own);
  await expect(openPicked(ggufBytes('qwen2'), { weights: 'q8' })).rejects.toEqual(
    failure('option-invalid', /not rounded again/),
  );
});

const LLAMA = ggufBytes('llama3');
const otherType = withText(LLAMA, 'llama', 'other');

test.each([
  ['Q5_K', withType(LLAMA, 'blk.1.ffn_up.weight', 13), 'format-unsupported', /blk.1.ffn_up.weight as Q5_K/],
  ['a type that is yet to come', withType(LLAMA, 'token_embd.weight', 99), 'format-unsupported', /type 99/],
  [
    'queries and keys in two formats',
    withType(LLAMA, 'blk.0.attn_q.weight', 2),
    'format-unsupported',
    /q_proj.*k_proj/,
  ],
  ['other parts', withKey(LLAMA, 'split.count', 3), 'format-unsupported', /one of 3 parts/],
  ['version 1', withNumber(LLAMA, 4, 1), 'format-unsupported', /version 1/],
  ['big-endian numbers', withNumber(LLAMA, 4, 3 << 24), 'format-unsupported', /big-endian/],
  ['another architecture', otherType, 'model-unsupported', /"other".*only for llama/],
  ['recurrent layers', withKey(otherType, 'other.ssm.state_size', 16), 'model-unsupported', /recurrent/],
  ['experts', withKey(LLAMA, 'llama.expert_count', 8), 'model-unsupported', /experts/],
  ['heads that rotate in part', withKey(LLAMA, 'llama.rope.dimension_count', 8), 'model-unsupported', /a part/],
  ['another scaling', withKey(LLAMA, 'llama.rope.scaling.type', 'longrope'), 'model-unsupported', /longrope/],
  ['an unknown tensor', withText(LLAMA, 'rope_freqs.weight', 'rope_other.weight'), 'model-unsupported', /rope_other/],
  ['another tokenizer', withText(LLAMA, 'gpt2', 'bert'), 'model-unsupported', /tokenizer of type "bert"/],
  ['another pre-tokenizer', withText(LLAMA, 'llama-bpe', 'starcoder'), 'model-unsupported', /"starcoder"/],
  ['a missing tensor', withText(LLAMA, 'output_norm.weight', 'output_norm.weighs'), 'checkpoint-invalid', /lacks/],
  [
    'a wrong width',
    withNumber(LLAMA, after(LLAMA, 'llama.feed_forward_length') + 4, 64),
    'checkpoint-invalid',
    /shape/,
  ],
  ['no bytes', new Uint8Array(), 'checkpoint-invalid', /cut short/],
  ['half a header', LLAMA.subarray(0, 3000), 'checkpoint-invalid', /cut short/],
  ['no last byte', LLAMA.subarray(0, -1), 'checkpoint-invalid', /cut short.*before the end of/],
  ['other content', Buffer.from('<!doctype html>'), 'checkpoint-invalid', /not a GGUF file/],
  ['a pointer in its place', Buffer.from('version https://git-lfs.github.com/spec/v1'), 'checkpoint-invalid', /LFS/],
  ['billions of keys', withNumber(LLAMA, 20, 1), 'checkpoint-invalid', /damaged/],
  ['a key of gigabytes', withNumber(LLAMA, 28, 1), 'checkpoint-invalid', /damaged/],
])('a file with %s is refused', async (_, bytes, code, message) => {
  await expect(openPicked(bytes)).rejects.toEqual(failure(code, message));
});

test.each([
  ['scale', 'llama3'],
  ['weight', 'smollm'],
])('a %s that is no number is refused when it is read', async (what, name) => {
  const file = ggufBytes(name);
  const opened = await openPicked(file.fill(255, file.length >> 2, (file.length >> 2) + 256));
  await expect(tensorHashes(opened)).rejects.toEqual(failure('checkpoint-invalid', new RegExp(`a ${what} is NaN`)));
});

test('any damage to a header gives a model or an error with a code', async () => {
  const file = ggufBytes('qwen2');
  const headerBytes = after(file, 'blk.1.ffn_up.weight');
  const holds = async (offset: number, value: number) => {
    const opening = openPicked(withNumber(file, offset, value)).then((opened) => opened.chat());
    const { code } = await opening.then(
      () => ({ code: 'none' }),
      (error) => error,
    );
    expect(code).toMatch(/^(?:none|checkpoint-invalid|(?:model|format)-unsupported)$/);
  };
  await fc.assert(fc.asyncProperty(fc.nat(headerBytes), fc.oneof(fc.nat(40), fc.nat(2 ** 32 - 1)), holds), {
    seed: 1,
    numRuns: 200,
  });
});

test('a GGUF file is no finder, and only one may be picked', async () => {
  await expect(openEncoder(ggufPath('qwen3'), testHost())).rejects.toEqual(failure('model-unsupported', /writes/));
  const two = ['a.gguf', 'b.gguf'].map((name) => new File([LLAMA], name));
  await expect(openWriter(two, {})).rejects.toEqual(failure('model-unknown', /Pick one/));
});
