// gistlens, loaded as its own session loads it. Passages that are joined give no drafts, so each token takes a step.
import type { WeightFormat } from '@gistlens/engine';
import { dialogues } from '@gistlens/engine/dialogue';
import { loadWriter } from '@gistlens/summarizer/session/load-writer';
import { type Platform, withRuntime } from '@gistlens/summarizer/session/platform';
import { type Ask, type ChatSetup, SYSTEM } from './engine.ts';

export async function loadOurs({ model, format, device, context }: ChatSetup, platform: Platform, packs?: string) {
  const options = {
    model,
    weights: format as WeightFormat,
    backend: device === 'webgpu' ? device : 'cpu',
    packs,
  } as const;
  const call = { signal: new AbortController().signal, emit() {} };
  const loaded = await withRuntime(platform, options.backend, (started) =>
    loadWriter(options, platform.host, started, call),
  );
  if (!('chat' in loaded)) throw new Error(`${model} is no instruction model.`);
  const { chat, backend } = loaded;
  const open = dialogues(backend, context);

  const ask: Ask = async ({ passages, question, apart, tokens }, onToken) => {
    const messages = [
      { role: 'system', content: SYSTEM },
      { role: 'user', content: '' },
    ] as const;
    const { prefix, suffix } = chat.prompt(messages, (apart ? '' : passages.join('')) + question);
    const channels = apart ? passages.map(chat.tokenizer.encode) : [];
    const dialogue = await open({ prefix, channels, suffix, maxTokens: tokens });
    const written: number[] = [];
    while (written.length < tokens) {
      written.push(await dialogue.next(written, (token) => (chat.endTokens.includes(token) ? Infinity : 0)));
      onToken();
    }
    dialogue.dispose();
    return { text: chat.tokenizer.decode(written), promptTokens: [prefix, ...channels, suffix].flat().length };
  };
  return ask;
}
