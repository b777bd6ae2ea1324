// gistlens learn FILE.jsonl --out FILE
import { existsSync, renameSync, rmSync } from 'node:fs';
import { GistlensError } from '@gistlens/base/errors';
import { MAX_RANK } from '@gistlens/engine';
import { isInstructionModel } from '@gistlens/models/catalog';
import { checkLearning } from '@gistlens/summarizer/learning/options';
import { type Command, InvalidArgumentError } from 'commander';
import type { Epoch, Example, Learning, LearnOptions, Summarizer } from 'gistlens/node';
import { checkOut, freeName, readCheckpoint } from '../adapter-files.ts';
import { addFlags, type Flags, summarizeOptions, whole } from '../flags.ts';
import { nameOf } from '../input.ts';
import { replaceFile, withOutFile } from '../out-file.ts';
import { noticeLine } from '../report.ts';
import { rivalOf } from '../rival.ts';
import { readExamples } from '../rows.ts';
import { withSummarizer } from '../summarizer.ts';
import { inertJson, oneLine, type Terminal } from '../terminal.ts';
import { seq2seqFlags, type Training, writerOf } from '../writer.ts';

type LearnFlags = Flags & Training & { validation?: number; out: string; replace?: boolean };

const epochLine = ({ epoch, trainingLoss, validationLoss }: Epoch) =>
  `Epoch ${epoch}: ${trainingLoss === undefined ? '' : `training loss ${trainingLoss.toFixed(3)}, `}validation loss ${validationLoss.toFixed(3)}`;

const outcomeLine = ({ epochs, bestEpoch, scores }: Learning, out: string) =>
  `Wrote ${out}${epochs.length > 0 ? `, from epoch ${bestEpoch}` : ''}. ROUGE-1 on validation: ${scores?.before.toFixed(1)} without it, ${scores?.after.toFixed(1)} with it.`;

/** Saves each epoch's checkpoint at `partial`. One of another run is moved aside, as its flags may only be mistyped. */
function checkpointing(partial: string, terminal: Terminal): Pick<LearnOptions, 'resume' | 'onEpoch'> {
  const resume = readCheckpoint(partial);
  if (resume) terminal.note(`Going on from ${partial}.`);
  return {
    resume,
    onEpoch(epoch) {
      if (resume && epoch.epoch === 0) {
        const aside = freeName(partial);
        renameSync(partial, aside);
        terminal.note(`${partial} does not fit this run, so it is kept as ${aside}, and learning starts afresh.`);
      }
      replaceFile(partial, epoch.checkpoint);
      terminal.note(epochLine(epoch));
    },
  };
}

async function learnFrom(examples: Example[], flags: LearnFlags, terminal: Terminal): Promise<void> {
  const { out, epochs, rank, rate, seed, distractors } = flags;
  const { focus: _focus, job: _job, ...using } = summarizeOptions(flags);
  const options = { ...using, validation: flags.validation, epochs, rank, rate, seed, distractors };
  const { validation } = checkLearning(examples, options);
  await withOutFile(out, async (checkHeld) => {
    const earlier = await checkOut(out);
    const partial = `${out}.partial`;
    const rival = flags.replace ? undefined : earlier;
    const model = writerOf(flags, { adapter: rival, isLearning: true, hasCheckpoint: existsSync(partial) });
    const checkpoints = isInstructionModel(model) ? {} : checkpointing(partial, terminal);

    async function learnWith(summarizer: Summarizer) {
      for (const notice of summarizer.notices) terminal.note(noticeLine(notice));
      const onProgress = terminal.progress;
      const trial = { summarizer, examples: examples.slice(-validation), options: { ...using, onProgress } };
      const whyWorse = rival && (await rivalOf(rival, out, trial));
      const learning = await summarizer.learn(examples, { ...options, ...checkpoints, onProgress });
      return { learning, worse: await whyWorse?.(learning) };
    }

    const { learning, worse } = await withSummarizer({ ...flags, model }, terminal, learnWith);
    const { adapter, ...report } = learning;
    const written = worse ? freeName(out) : out;
    await checkHeld();
    replaceFile(written, adapter);
    const unused = seq2seqFlags(flags, { isLearning: true });
    if (learning.epochs.length > 0) rmSync(partial, { force: true });
    else if (unused.length > 0)
      terminal.note(`An instruction model is not trained, so ${unused.join(' and ')} had no effect.`);
    if (worse) terminal.note(`${out} is better, and is kept: ${worse}. The new adapter is ${written}.`);
    terminal.print(
      flags.json ? inertJson({ ...report, keptEarlier: !!worse }) : oneLine(outcomeLine(learning, written)),
    );
    for (const notice of learning.notices) terminal.note(noticeLine(notice));
  });
}

async function learn(path: string, flags: LearnFlags, terminal: Terminal): Promise<void> {
  if (flags.adapter !== undefined)
    throw new GistlensError('option-invalid', 'Learning starts afresh: it takes no --adapter.');
  const rows = await readExamples(path, terminal);
  const examples = rows.map(({ documents, aspects, references }) => ({
    documents,
    focus: [...aspects, ...(flags.focus ?? [])],
    summary: references,
  }));
  await learnFrom(examples, flags, terminal).catch((error) => {
    if (!(error instanceof GistlensError)) throw error;
    const line = (_: string, number: string) => `${nameOf(path)}, line ${rows[Number(number) - 1].line}:`;
    throw new GistlensError(error.code, error.message.replace(/^Example (\d+):/, line), { cause: error });
  });
}

function positive(text: string): number {
  if (Number(text) > 0 && Number(text) <= 100) return Number(text);
  throw new InvalidArgumentError('Give a number above 0 and up to 100, such as 0.5.');
}

export function addLearn(program: Command, terminal: Terminal): void {
  const command = program
    .command('learn')
    .summary('learn an adapter from examples of good summaries')
    .description(
      'Learns an adapter for --adapter. The first half of the rows teaches, and the second validates. An instruction model is shown examples, so its adapter holds their text. An encoder-decoder is trained: run it again to resume.',
    )
    .argument('<file>', 'lines of {"documents", "aspects", "references"}; - reads standard input')
    .requiredOption('--out <file>', 'the adapter to write')
    .option('--replace', 'replace an adapter that is there, even one that is better or of another model')
    .optionsGroup('Learning:')
    .option('--validation <count>', 'how many rows, from the end, validate; half unless given', whole(1))
    .optionsGroup('Training, of an encoder-decoder; BART unless --model is given:')
    .option('--epochs <count>', 'the most passes over the rows', whole(1, 1000))
    .option(
      '--rank <count>',
      'of the updates to cross attention; with 0, only the steering is learned',
      whole(0, MAX_RANK),
    )
    .option('--rate <factor>', 'on the learning rates; 1 unless given', positive)
    .option('--seed <number>', 'of the starting values and the order of the rows', whole(0, 2 ** 32))
    .option('--distractors <count>', "other rows' documents mixed into each; 2 with --steering question", whole(0, 9));
  addFlags(command, ['adapter', 'stepSize', 'mix', 'job', 'answerer']).action((path: string, flags: LearnFlags) =>
    learn(path, flags, terminal),
  );
}
