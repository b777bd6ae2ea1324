// Gives the summarizing methods an instruction model to write with, and keeps the time.
import { GistlensError } from '@gistlens/base/errors';
import { dialogues } from '@gistlens/engine/dialogue';
import type { LoadedChat } from '../loaded-model.ts';
import type { Chat, Request } from '../method.ts';
import { sum } from '../totals.ts';
import type { Timings } from '../types.ts';
import type { Call } from './service.ts';

/** On every CPU backend, keys and values are in WebAssembly's memory, which ends at 4 GiB. */
const MOST_BYTES = 3 * 2 ** 30;
/** Small models get no more, although they would fit: reading them would take too long. */
const MOST_TOKENS = 12_288;

/** Throws for what only an encoder-decoder can do. */
function check({ steering, beams = 1, earlyStopping }: Request): void {
  const search = beams > 1 ? '"beams"' : earlyStopping === undefined ? '' : '"earlyStopping"';
  const reason = steering === 'pplm' ? 'PPLM needs gradients' : search && `The option ${search} is for beam search`;
  if (!reason) return;
  const advice = 'Choose an encoder-decoder, such as BART: "bart-large-cnn".';
  throw new GistlensError('option-invalid', `${reason}, which an instruction model does not have. ${advice}`);
}

/** `chatFor` makes the chat of each call. They share the channels that are kept. */
export function chats({ backend, chat, cacheBytes, mostBytes }: LoadedChat) {
  const room = {
    usual: Math.min(MOST_TOKENS, Math.floor(cacheBytes / backend.bytesPerToken)),
    most: Math.floor(Math.min(mostBytes, MOST_BYTES) / backend.bytesPerToken),
  };
  const open = dialogues(backend, room.usual);

  const chatFor = ({ signal }: Call, timings: Timings): Chat => ({
    ...chat,
    room,
    async converse(prompt, use, onProgress) {
      const tokens = sum([prompt.prefix, ...prompt.channels, prompt.suffix], ({ length }) => length) + prompt.maxTokens;
      if (tokens > room.most) {
        const message = `This would hold ${tokens} tokens at once, and there is room for ${room.most}.`;
        throw new GistlensError('input-too-large', `${message} The default method takes any length.`);
      }
      const started = performance.now();
      const dialogue = await open(prompt, { signal, onProgress });
      const opened = performance.now();
      try {
        return await use(dialogue);
      } finally {
        dialogue.dispose();
        timings.encodedTokens += dialogue.counts.prefilledTokens;
        timings.steps += dialogue.counts.steps;
        timings.encodeMs += opened - started;
        timings.decodeMs += performance.now() - opened;
      }
    },
  });
  return { chatFor, check };
}
