// gistlens, loaded as its own worker loads it. The search is the plain one that the peers do: no focus, and no sources.
import { beamSearch, type WeightFormat } from '@gistlens/engine';
import { browserHost } from '@gistlens/models/browser';
import { loadFinder } from '@gistlens/summarizer/session/load-encoder';
import { loadWriter } from '@gistlens/summarizer/session/load-writer';
import { type Platform, withRuntime } from '@gistlens/summarizer/session/platform';
import type { ChatSetup } from '../chat/engine.ts';
import { loadOurs } from '../chat/ours.ts';
import { type Embed, NO_REPEAT_NGRAM, type Setup, type Write } from './engine.ts';

const platform: Platform = {
  host: browserHost(),
  gpu: async () => navigator.gpu,
  cpu: async () => (await import('@gistlens/summarizer/worker/browser-cpu')).browserCpu,
};
const call = { signal: new AbortController().signal, emit() {} };
const PACKS = '/packs/';
const BACKENDS = { wasm: 'cpu', webgpu: 'webgpu' } as const;

export async function load({ model, format, device }: Setup): Promise<Write> {
  const options = { model, weights: format as WeightFormat, backend: BACKENDS[device], packs: PACKS };
  const loaded = await withRuntime(platform, options.backend, (started) =>
    loadWriter(options, platform.host, started, call),
  );
  if ('chat' in loaded) throw new Error(`This benchmark is of beam search, which ${model} does not use.`);
  const { text, backend } = loaded;
  const { tokenizer } = text;
  return async ({ source, beams, tokens }, onStep) => {
    const ids = [...tokenizer.opening, ...tokenizer.encode(source), ...tokenizer.closing];
    const channels = await backend.encode([ids]);
    const length = { minTokens: tokens + 1, maxTokens: tokens + 1 };
    const search = { ...text.search, ...length, beams, noRepeatNgram: NO_REPEAT_NGRAM };
    const [[best]] = await beamSearch(backend, { channels, candidates: [{}] }, search, { onStep });
    backend.release(channels[0]);
    return { text: tokenizer.decode(best.tokens), sourceTokens: ids.length };
  };
}

export const loadChat = (setup: ChatSetup) => loadOurs(setup, platform, PACKS);

export async function loadEmbedder({ model, device }: Setup): Promise<Embed> {
  const resident = await withRuntime(platform, BACKENDS[device], ({ runtime }) =>
    loadFinder({ source: model, from: { packs: PACKS }, host: platform.host, runtime }, call),
  );
  const finder = resident.for(call.signal);
  return async ({ sentences }) => {
    // It would otherwise answer from what it made when warming up.
    finder.kept.clear();
    return (await finder.passages(sentences)).map(({ values }) => values);
  };
}
