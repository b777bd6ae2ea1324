// An instruction model behind the interface of the published methods. The documents are its channels, so equal shares
// and RelAttn's blend act on the attention that they draw together. It is not told the focus: that is the methods' job.
import type { Chat, Run, WriteJob, Writer } from '../method.ts';

const WINDOW = 1024;
const TASK = 'Summarize the text above in a few sentences.';
/** The prompt's own tokens, and the answer's. */
const OVERHEAD = 320;

export function asWriter(chat: Chat, run: Run): Writer {
  const { tokenizer, endTokens, repetitionPenalty } = chat;
  const frame = chat.prompt([{ role: 'user', content: '' }], TASK);

  async function write({ channels, candidates, aspect, search, onStep }: WriteJob) {
    const all: number[][] = [];
    // The limits count a start token and an end token, as for an encoder-decoder.
    const [least, most] = [search.minTokens - 1, Math.max(1, search.maxTokens - 2)];
    for (const candidate of candidates) {
      const prompt = { ...frame, ...candidate, channels, aspect, repetitionPenalty, maxTokens: most };
      const tokens: number[] = [];
      const costOf = (token: number) => (tokens.length < least && endTokens.includes(token) ? Infinity : 0);
      const onEncoded = (done: number) => run.progress({ stage: 'encode', done });
      await chat.converse(
        prompt,
        async (dialogue) => {
          while (tokens.length < most) {
            const token = await dialogue.next(tokens, costOf);
            if (endTokens.includes(token)) return;
            tokens.push(token);
            onStep?.([all[0] ?? tokens]);
            run.progress({ stage: 'decode', done: (all.length + tokens.length / most) / candidates.length });
          }
        },
        onEncoded,
      );
      all.push(tokens);
    }
    run.progress({ stage: 'decode', done: 1 });
    return all.map((tokens) => [{ tokens, score: 0 }]);
  }

  return {
    tokenizer: { ...tokenizer, opening: [], closing: tokenizer.encode('\n\n') },
    window: Math.min(WINDOW, chat.window >> 1),
    maxOutputTokens: chat.window >> 2,
    maxSourceTokens: chat.room.usual - OVERHEAD,
    prefix: '',
    aspectPrefix: ' ',
    expectsAspects: false,
    search: {
      beams: 1,
      minTokens: 0,
      maxTokens: 142,
      lengthPenalty: 1,
      noRepeatNgram: 0,
      earlyStopping: true,
      startToken: endTokens[0],
      endToken: endTokens[0],
    },
    write,
  };
}
