// A decoder on the GPU. Everything is allocated and bound when it opens, so a step creates nothing.
import type { Backend, Decoder, DecoderPlan } from '../../seam/backend.ts';
import { beamRows } from './beam-rows.ts';
import type { Buffers } from './buffers.ts';
import { channelAttention } from './channel-attention.ts';
import { attentionWork, checkRows, stepsAhead } from './decoder-limits.ts';
import { lower, type Resident, selfAttentionInputs } from './lower.ts';
import { Program } from './program.ts';
import { stepper } from './stepper.ts';
import { topTokens } from './top-tokens.ts';

export async function openDecoder(
  resident: Resident,
  backend: Pick<Backend, 'relevance'>,
  plan: DecoderPlan,
  buffers: Buffers,
): Promise<Decoder> {
  const { model, kernels, submitFlops } = resident;
  const { beams, steps, lookahead } = plan;
  const capacity = plan.candidates.length * beams;
  checkRows(resident, plan.channels, capacity, steps);
  const aheadSteps = lookahead ? stepsAhead(resident, plan.channels, capacity, steps) : 0;
  const program = new Program(buffers);
  const tables = beamRows(buffers, plan);
  const { rows, ancestors } = tables;

  const addChannelAttention = await channelAttention(resident, backend, plan, program, rows);
  const top = topTokens(kernels, program, rows, {
    ...plan,
    vocabulary: model.vocabulary,
    capacity,
    top: plan.top + (aheadSteps > 0 ? 1 : 0),
    submitSteps: Math.max(1, aheadSteps),
  });
  lower(resident, program, resident.step, {
    capacity,
    rows,
    attend(op, [x], out) {
      if (op.kind === 'channel-attention') return addChannelAttention(op.layer, x, out);
      const { params, bias } = selfAttentionInputs(resident, model.step, op.heads, capacity);
      const cache = buffers.create(
        'own keys and values',
        steps * capacity * 2 * op.out.width * kernels.cacheValueBytes,
      );
      program.add(kernels.cachedAttention, params, [cache, x, bias, ancestors, out, top.fault, rows], (frame) => ({
        workgroups: [Math.ceil(op.heads.count / kernels.teams), frame.rows],
        ...attentionWork(resident, frame.position + 1, frame.rows, frame.rows),
      }));
    },
    output: (_, logits) => top.add(logits),
  });
  if (lookahead && aheadSteps > 0) {
    const { endToken, forcedFirstToken = -1, noRepeatNgram } = lookahead;
    program.add(
      kernels.selectBeams,
      [beams, steps, top.top, top.banStride, endToken, forcedFirstToken, noRepeatNgram],
      [top.best, rows, tables.sums, ancestors, top.bans],
      (frame) => ({ workgroups: [frame.rows / beams] }),
    );
  }
  return { step: stepper(plan, program, tables, top, { submitFlops, aheadSteps }), dispose: () => buffers.freeAll() };
}
