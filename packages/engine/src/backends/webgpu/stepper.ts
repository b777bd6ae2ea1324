// Takes a decoder's steps. With a lookahead, the GPU chooses each step's rows itself and has a second submit queued, so
// it works on while the host reads the first. The host's search still decides: a step that was taken ahead is used only
// if its rows are the ones then asked for, and is otherwise taken again. Caches go by position, so that undoes nothing.
// Runs copied from the source are not drafted ahead: a step is saved only if every row follows its draft, which on four
// NEWTS articles held for 68% of greedy steps, 48% with 2 beams and 23% with 4, and each drafted token adds a row.
import type { Decoder, DecoderPlan, StepResult, StepRow } from '../../seam/backend.ts';
import { notFinite } from '../../seam/best-tokens.ts';
import type { BeamRows } from './beam-rows.ts';
import { paced, unlessAborted } from './paced.ts';
import type { Program } from './program.ts';
import type { TopTokens } from './top-tokens.ts';

/** Steps that were submitted together. */
interface Flight {
  position: number;
  steps: number;
  candidates: readonly number[];
  readable: GPUBuffer;
  bytes: number;
  values?: Float32Array;
}

export interface Pace {
  submitFlops: number;
  /** The steps in a submit when running ahead; 0 if it may not. */
  aheadSteps: number;
}

/** Wrong guesses come in runs, as beams are made to end. So after one, this many steps wait for the host. */
const WARY_STEPS = 8;

type Rows = Parameters<Decoder['step']>[1];

export function stepper(
  plan: DecoderPlan,
  program: Program,
  tables: BeamRows,
  top: TopTokens,
  pace: Pace,
): Decoder['step'] {
  const { buffers } = program;
  const { device } = buffers;
  const { beams, signal } = plan;
  const readables = Array.from({ length: pace.aheadSteps > 0 ? 2 : 1 }, () =>
    buffers.readable('best tokens, read', top.best.size),
  );
  /** By candidate, the rows that the GPU chose for the step after the last that was read. */
  const guesses: Pick<StepRow, 'parent' | 'token'>[][] = [];
  let flights: Flight[] = [];
  let position = -1;
  let waryUntil = 0;

  async function launch(first: number, most: number, candidates: readonly number[]) {
    const steps = Math.min(most, plan.steps - first);
    const frame = { rows: candidates.length * beams, position: first };
    const readable = readables[flights[0]?.readable === readables[0] ? 1 : 0];
    const bytes = 4 * steps * frame.rows * top.rowFloats;
    const copy = { from: top.best, to: readable, bytes };
    flights.push({ position: first, steps, candidates, readable, bytes });
    signal?.throwIfAborted();
    if (steps > 1) program.submit(frame, { copy, times: steps });
    else await paced(device, program.submitInParts(frame, pace.submitFlops, copy), { signal });
  }

  /** Reads the first flight, with another queued behind it. Once a candidate has finished, none follows with its rows. */
  async function land(candidates: readonly number[]) {
    const [flight] = flights;
    const end = flight.position + flight.steps;
    const isFull = flight.candidates.length === candidates.length;
    if (pace.aheadSteps > 0 && position >= waryUntil && isFull && end < plan.steps)
      await launch(end, pace.aheadSteps, candidates);
    flight.values = await unlessAborted(device.read(flight.readable, flight.bytes), signal);
  }

  /** The GPU knows only some of a row's bans when it runs ahead, and so finds a token more than is wanted. */
  function resultsOf(candidates: readonly number[], rows: Rows): StepResult[][] | undefined {
    const [flight] = flights;
    const results = candidates.map((candidate, index) => {
      const place = (position - flight.position) * flight.candidates.length + flight.candidates.indexOf(candidate);
      guesses[candidate] = [];
      return rows[index].flatMap(({ banned }, beam) => {
        const found = top.read(flight.values as Float32Array, place * beams + beam);
        if (!found) return [];
        guesses[candidate].push(found.next);
        const best = found.best.filter(({ token }) => !banned.includes(token)).slice(0, plan.top);
        return best.length === plan.top || found.best.length < top.top
          ? [{ best, probeLogProb: found.probeLogProb }]
          : [];
      });
    });
    return results.every(({ length }) => length === beams) ? results : undefined;
  }

  async function takenAhead(candidates: readonly number[], rows: Rows) {
    const guessed = (candidate: number, { parent, token, probe }: StepRow, beam: number) =>
      !probe && guesses[candidate][beam].parent === parent && guesses[candidate][beam].token === token;
    if (!candidates.every((candidate, index) => rows[index].every((row, beam) => guessed(candidate, row, beam))))
      return;
    if (!flights[0].values) await device.checked(() => land(candidates));
    return resultsOf(candidates, rows);
  }

  async function take(candidates: readonly number[], rows: Rows) {
    if (flights.length > 0) waryUntil = position + WARY_STEPS;
    flights = [];
    await device.checked(async () => {
      tables.write(position, candidates, rows);
      top.prepare(rows.flat());
      await launch(position, position < waryUntil ? 1 : Math.max(1, pace.aheadSteps), candidates);
      await land(candidates);
    });
    return resultsOf(candidates, rows);
  }

  return async (candidates, rows) => {
    position++;
    flights = flights.filter((flight) => position < flight.position + flight.steps);
    const results = (flights.length > 0 && (await takenAhead(candidates, rows))) || (await take(candidates, rows));
    if (!results) throw notFinite();
    for (const [index, candidate] of candidates.entries())
      tables.extend(candidate, flights[0].candidates.indexOf(candidate), rows[index]);
    return results;
  };
}
