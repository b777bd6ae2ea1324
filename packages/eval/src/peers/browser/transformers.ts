// Both versions of transformers.js, from their published browser builds, with as many threads as we take.
import { NO_REPEAT_NGRAM, type Setup, type Write } from './engine.ts';

const V4 = '/peers/@huggingface/transformers/dist/';
const V4_RUNTIME = '/peers/onnxruntime-web/dist/ort-wasm-simd-threaded';
const V2 = '/peers/@xenova/transformers/dist/';

async function open(folder: string, wasmPaths: unknown, { model, cache }: Setup, options: object) {
  const { env, AutoTokenizer, AutoModelForSeq2SeqLM } = await import(/* @vite-ignore */ `${folder}transformers.min.js`);
  const hub = { remoteHost: `${origin}/`, remotePathTemplate: 'exports/{model}/', allowLocalModels: false };
  Object.assign(env, hub, { useBrowserCache: cache });
  Object.assign(env.backends.onnx.wasm, { wasmPaths, numThreads: Math.min(8, navigator.hardwareConcurrency) });
  return Promise.all([AutoTokenizer.from_pretrained(model), AutoModelForSeq2SeqLM.from_pretrained(model, options)]);
}

const settings = (beams: number, tokens: number) => ({
  num_beams: beams,
  min_length: tokens + 1,
  max_length: tokens + 1,
  max_new_tokens: tokens,
  no_repeat_ngram_size: NO_REPEAT_NGRAM,
  do_sample: false,
});

async function version4(setup: Setup): Promise<Write> {
  // The build that can wait for a GPU is larger, and the CPU has no need of it.
  const runtime = origin + V4_RUNTIME + (setup.device === 'webgpu' ? '.asyncify' : '');
  const paths = { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` };
  const [tokenizer, model] = await open(V4, paths, setup, { device: setup.device, dtype: setup.format });
  return async ({ source, beams, tokens }, onToken) => {
    const inputs = tokenizer(source);
    let calls = 0;
    // The first call brings the start token.
    const streamer = { put: () => calls++ > 0 && onToken(), end() {} };
    const ids = await model.generate({ ...inputs, ...settings(beams, tokens), streamer });
    return { text: tokenizer.batch_decode(ids, { skip_special_tokens: true })[0], sourceTokens: inputs.input_ids.size };
  };
}

async function version2(setup: Setup): Promise<Write> {
  const [tokenizer, model] = await open(V2, origin + V2, setup, { quantized: setup.format === 'q8' });
  return async ({ source, beams, tokens }, onToken) => {
    const { input_ids: inputs } = tokenizer(source);
    const [ids] = await model.generate(inputs, { ...settings(beams, tokens), callback_function: onToken });
    return { text: tokenizer.decode(ids, { skip_special_tokens: true }), sourceTokens: inputs.size };
  };
}

export const load = (setup: Setup) => (setup.engine === 'transformers.js 4' ? version4 : version2)(setup);
