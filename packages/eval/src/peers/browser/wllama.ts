// wllama, which is llama.cpp in WebAssembly and on WebGPU, from its published build.
import { type Ask, type ChatSetup, promptOf } from '../chat/engine.ts';

const FOLDER = '/peers/@wllama/wllama/esm/';

/** Its fastest here. With its default attention, in f16, a step takes half as long again. */
const ON_CPU = { n_gpu_layers: 0, flash_attn: false, cache_type_k: 'f32', cache_type_v: 'f32' };

interface Chunk {
  choices: { text: string; finish_reason: string | null }[];
  usage?: { prompt_tokens: number };
}

export async function loadChat({ model, device, threads, context }: ChatSetup): Promise<Ask> {
  const { Wllama } = await import(/* @vite-ignore */ `${FOLDER}index.min.js`);
  // When no adapter suits it, it takes the CPU, and only its log tells.
  const log: string[] = [];
  const note = (line: unknown) => log.push(String(line));
  const logger = { debug: note, log: note, warn: note, error: note };
  const wllama = new Wllama({ default: `${FOLDER}wasm/wllama.wasm` }, { logger });
  wllama.setCompat(null);
  const settings = { ...(device === 'wasm' && ON_CPU), n_threads: threads, n_ctx: context, n_parallel: 1 };
  await wllama.loadModelFromUrl(`${origin}/exports/${model}/model.gguf`, settings);
  const isOnGpu = log.some((line) => /model buffer size/.test(line) && !/CPU/.test(line));
  if (device === 'webgpu' && !isOnGpu) throw new Error('It does not use this adapter.');

  return async (question, onToken) => {
    const result = { text: '', promptTokens: 0 };
    function onData({ choices: [{ text, finish_reason: reason }], usage }: Chunk) {
      if (text || !reason) onToken();
      result.text += text;
      result.promptTokens = usage?.prompt_tokens ?? result.promptTokens;
    }
    const greedy = { temperature: 0, top_k: 1, ignore_eos: true, max_tokens: question.tokens };
    await wllama.createCompletion({ prompt: promptOf(question), ...greedy, stream: true, onData });
    return result;
  };
}
