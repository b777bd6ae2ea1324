// A decoder on the GPU. Everything is allocated and bound when it opens: a step is one submit and one small read-back.
import type { Backend, Decoder, DecoderPlan } from '../backend.ts';
import type { Buffers } from './buffers.ts';
import { channelAttention } from './channel-attention.ts';
import { attentionFlops, checkRows } from './limits.ts';
import { lower, type Resident, selfAttentionInputs } from './lower.ts';
import { Program, ROW_WORDS } from './program.ts';
import { topTokens } from './top-tokens.ts';

export async function openDecoder(
  resident: Resident,
  backend: Pick<Backend, 'relevance'>,
  plan: DecoderPlan,
  buffers: Buffers,
): Promise<Decoder> {
  const { device, model, kernels } = resident;
  const { beams, steps } = plan;
  const capacity = plan.candidates.length * beams;
  checkRows(resident, plan.channels, capacity, steps);
  const program = new Program(buffers);
  const rowWords = new Uint32Array(capacity * ROW_WORDS);
  const rows = buffers.create('rows', rowWords.byteLength);
  const ancestorWords = new Uint32Array(steps * capacity);
  const ancestors = buffers.create('ancestors', ancestorWords.byteLength);

  const addChannelAttention = await channelAttention(resident, backend, plan, program, rows);
  const top = topTokens(kernels, program, rows, { ...plan, vocabulary: model.vocabulary, capacity });
  const { params, bias } = selfAttentionInputs(resident, model.step, capacity);
  lower(resident, program, model.step, {
    capacity,
    rows,
    attend(op, x, out) {
      if (op.kind === 'channel-attention') return addChannelAttention(op.layer, x, out);
      const cache = buffers.create(
        'own keys and values',
        steps * capacity * 2 * op.out.width * kernels.cacheValueBytes,
      );
      program.add(kernels.cachedAttention, params, [cache, x, bias, ancestors, out, top.fault], (frame) => ({
        workgroups: [Math.ceil(model.heads.count / kernels.teams), frame.rows],
        flops: frame.rows * attentionFlops(model, frame.position + 1),
      }));
    },
    output: (_, logits) => top.add(logits),
  });

  /** `[candidates][beams][positions]`: the row that each ancestor had in its step. */
  const lines: number[][][] = plan.candidates.map(() => []);
  let position = -1;
  return {
    async step(candidates, stepRows) {
      position++;
      const count = candidates.length * beams;
      for (const [index, candidate] of candidates.entries()) {
        lines[candidate] = stepRows[index].map(({ token, parent, probe = 0 }, beam) => {
          const row = index * beams + beam;
          const line = [...(lines[candidate][parent] ?? []), row];
          rowWords.set([token, position, candidate, probe], row * ROW_WORDS);
          for (const [at, ancestor] of line.entries()) ancestorWords[at * count + row] = ancestor;
          return line;
        });
      }
      const results = await device.checked(() => {
        device.raw.queue.writeBuffer(rows, 0, rowWords);
        device.raw.queue.writeBuffer(ancestors, 0, ancestorWords, 0, (position + 1) * count);
        return top.run(stepRows.flat(), position, resident.submitFlops, plan.signal);
      });
      return candidates.map((_, index) => results.slice(index * beams, (index + 1) * beams));
    },
    dispose: () => buffers.freeAll(),
  };
}
