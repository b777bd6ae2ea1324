// An entailment model as the checker: pairs of texts in, verdicts out.
import type { EncoderModel } from '@gistlens/engine';
import type { LoadedEncoder } from '../loaded-model.ts';
import type { Checker, Verdict } from '../method.ts';
import { best, sum } from '../totals.ts';

const classOf = ({ classifier }: EncoderModel, name: RegExp) =>
  classifier?.labels.findIndex((label) => name.test(label)) ?? -1;
const ENTAILS = /^entail/i;
const CONTRADICTS = /^contradict/i;

/** Runs of at most `size`, each starting `stride` after the one before, that leave nothing out. */
export const windowsOf = <T>(ids: readonly T[], size: number, stride: number) =>
  Array.from({ length: 1 + Math.max(0, Math.ceil((ids.length - size) / stride)) }, (_, i) =>
    ids.slice(i * stride, i * stride + size),
  );

export function checkerOf({ encoder, tokenizer }: LoadedEncoder): (signal: AbortSignal) => Checker {
  const { model } = encoder;
  const room = model.window - tokenizer.pair([], []).tokens.length;

  function verdictOf(logits: Float32Array): Verdict {
    const powers = logits.map((logit) => Math.exp(logit - Math.max(...logits)));
    const share = (name: RegExp) => (powers[classOf(model, name)] ?? 0) / sum(powers, (power) => power);
    return { entailed: share(ENTAILS), contradicted: share(CONTRADICTS) };
  }

  /** Beyond the window, each part of the claim must follow from some part of the premise. */
  function inputsOf(premise: string, claim: string) {
    const [given, said] = [tokenizer.encode(premise), tokenizer.encode(claim)];
    const most = Math.max(room - given.length, room >> 1);
    return windowsOf(said, most, most).map((part) => {
      const size = room - part.length;
      return windowsOf(given, size, size >> 1).map((some) => tokenizer.pair(some, part));
    });
  }

  return (signal) => ({
    async judge(pairs) {
      const inputs = pairs.map(({ premise, claim }) => inputsOf(premise, claim));
      const verdicts = (await encoder.run(inputs.flat(2), { signal })).map(verdictOf);
      return inputs.map((parts) => {
        const each = parts.map(({ length }) => best(verdicts.splice(0, length), ({ entailed }) => entailed) as Verdict);
        return best(each, ({ entailed }) => -entailed) as Verdict;
      });
    },
  });
}
