// An encoder as the answerer: it marks the words of a passage that answer a question, or finds that none do.
import { GistlensError } from '@gistlens/base/errors';
import type { EncoderModel } from '@gistlens/engine';
import type { LoadedEncoder } from '../loaded-model.ts';
import type { Answerer } from '../method.ts';
import { best } from '../totals.ts';
import type { Span } from '../types.ts';
import { windowsOf } from './checker.ts';
import { loadResident, type Place, type Resident } from './load-encoder.ts';
import type { Call } from './service.ts';

/** In tokens, as when the models were trained. */
const LONGEST = { question: 64, answer: 30 };
const NONE = { start: 0, end: 0, odds: -Infinity };

/** `logits` is `[tokens, 2]`, for an answer's first token and its last. The first token stands for no answer. */
function likeliest(logits: Float32Array, first: number, words: readonly Span[]) {
  let top = NONE;
  for (const [from, { start }] of words.entries()) {
    for (const [more, { end }] of words.slice(from, from + LONGEST.answer).entries()) {
      const odds = logits[2 * (first + from)] + logits[2 * (first + from + more) + 1] - logits[0] - logits[1];
      if (odds > top.odds) top = { start, end, odds };
    }
  }
  return top;
}

function answererOf({ encoder, tokenizer }: LoadedEncoder): (signal: AbortSignal) => Answerer {
  const frame = tokenizer.pair([], []).tokens.length;

  function inputsOf(asked: readonly number[], passage: string) {
    // Each token keeps the span of its word, so that no answer cuts a word or a figure.
    const pieces = [...passage.matchAll(/\S+/g)].flatMap(({ 0: word, index }) =>
      tokenizer.encode(index > 0 ? ` ${word}` : word).map((id) => ({ id, start: index, end: index + word.length })),
    );
    const room = encoder.model.window - frame - asked.length;
    return windowsOf(pieces, room, room >> 1).map((words) => {
      const ids = words.map(({ id }) => id);
      return { ...tokenizer.pair(asked, ids), words };
    });
  }

  return (signal) => ({
    async answer(question, passages) {
      const asked = tokenizer.encode(question).slice(-Math.min(LONGEST.question, encoder.model.window >> 2));
      const inputs = passages.map((passage) => inputsOf(asked, passage));
      const logits = await encoder.run(inputs.flat(), { signal });
      return inputs.map((windows) => {
        const answers = windows.map(({ tokens, words }) =>
          likeliest(logits.shift() as Float32Array, tokens.length - tokenizer.closing.length - words.length, words),
        );
        return best(answers, ({ odds }) => odds) ?? NONE;
      });
    },
  });
}

function marksAnswers({ classifier }: EncoderModel): void {
  if (classifier && !classifier.hidden) return;
  throw new GistlensError(
    'model-unsupported',
    'An answerer must be made for question answering, and this model is not.',
  );
}

export const loadAnswerer = (place: Place, call: Call): Promise<Resident<Answerer>> =>
  loadResident('answerer', place, call, marksAnswers, async () => answererOf);
