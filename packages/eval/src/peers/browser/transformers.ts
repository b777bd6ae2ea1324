// Both versions of transformers.js, from their published browser builds, with as many threads as we take.
import { type Ask, type ChatSetup, promptOf } from '../chat/engine.ts';
import { type Embed, NO_REPEAT_NGRAM, type Setup, type Write } from './engine.ts';

const V4 = '/peers/@huggingface/transformers/dist/';
const V4_RUNTIME = '/peers/onnxruntime-web/dist/ort-wasm-simd-threaded';
const V2 = '/peers/@xenova/transformers/dist/';

async function libraryIn(folder: string, wasmPaths: unknown, { cache }: Pick<Setup, 'cache'>) {
  const library = await import(/* @vite-ignore */ `${folder}transformers.min.js`);
  const { env } = library;
  const hub = { remoteHost: `${origin}/`, remotePathTemplate: 'exports/{model}/', allowLocalModels: false };
  Object.assign(env, hub, { useBrowserCache: cache });
  Object.assign(env.backends.onnx.wasm, { wasmPaths, numThreads: Math.min(8, navigator.hardwareConcurrency) });
  return library;
}

function library4(setup: { device: string; cache: boolean }) {
  // The build that can wait for a GPU is larger, and the CPU has no need of it.
  const runtime = origin + V4_RUNTIME + (setup.device === 'webgpu' ? '.asyncify' : '');
  return libraryIn(V4, { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` }, setup);
}

async function open(library: ReturnType<typeof libraryIn>, { model }: Setup, options: object) {
  const { AutoTokenizer, AutoModelForSeq2SeqLM } = await library;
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
  const [tokenizer, model] = await open(library4(setup), setup, { device: setup.device, dtype: setup.format });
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
  const [tokenizer, model] = await open(libraryIn(V2, origin + V2, setup), setup, { quantized: setup.format === 'q8' });
  return async ({ source, beams, tokens }, onToken) => {
    const { input_ids: inputs } = tokenizer(source);
    const [ids] = await model.generate(inputs, { ...settings(beams, tokens), callback_function: onToken });
    return { text: tokenizer.decode(ids, { skip_special_tokens: true }), sourceTokens: inputs.size };
  };
}

export const load = (setup: Setup) => (setup.engine === 'transformers.js 4' ? version4 : version2)(setup);

export async function loadChat({ model: name, device, format }: ChatSetup): Promise<Ask> {
  const { AutoTokenizer, AutoModelForCausalLM } = await library4({ device, cache: true });
  const [tokenizer, model] = await Promise.all([
    AutoTokenizer.from_pretrained(name),
    AutoModelForCausalLM.from_pretrained(name, { device, dtype: format, use_external_data_format: true }),
  ]);
  return async (question, onToken) => {
    const inputs = tokenizer(promptOf(question));
    const written: bigint[] = [];
    let calls = 0;
    // The first call brings the prompt.
    const put = ([tokens]: bigint[][]) => calls++ > 0 && written.push(...tokens) && onToken();
    const length = { min_new_tokens: question.tokens, max_new_tokens: question.tokens };
    await model.generate({ ...inputs, ...length, do_sample: false, streamer: { put, end() {} } });
    return { text: tokenizer.decode(written), promptTokens: inputs.input_ids.size };
  };
}

/** A batch is padded to its longest sentence, so sentences go in the order of their tokens' number. */
export async function loadEmbedder(setup: Setup): Promise<Embed> {
  const { pipeline } = await library4(setup);
  const extract = await pipeline('feature-extraction', setup.model, { device: setup.device, dtype: setup.format });
  return async ({ sentences, batch = sentences.length }) => {
    const lengths = sentences.map((sentence) => extract.tokenizer.encode(sentence).length);
    const order = [...sentences.keys()].sort((a, b) => lengths[a] - lengths[b]);
    const vectors: Float32Array[] = [];
    for (let first = 0; first < order.length; first += batch) {
      const own = order.slice(first, first + batch);
      const texts = own.map((index) => sentences[index]);
      const { data, dims } = await extract(texts, { pooling: 'mean', normalize: true });
      for (const [row, index] of own.entries()) vectors[index] = data.subarray(row * dims[1], (row + 1) * dims[1]);
    }
    return vectors;
  };
}
