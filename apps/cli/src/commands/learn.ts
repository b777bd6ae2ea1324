// gistlens learn FILE.jsonl --out FILE
import { rmSync } from 'node:fs';
import { GistlensError, MAX_RANK } from '@gistlens/engine';
import { type Command, InvalidArgumentError } from 'commander';
import type { Epoch, Learning, LearnOptions } from 'gistlens/node';
import { checkOut, readCheckpoint, replaceFile } from '../adapter-files.ts';
import { addFlags, type Flags, summarizeOptions, whole } from '../flags.ts';
import { nameOf } from '../input.ts';
import { noticeLine } from '../report.ts';
import { readExamples } from '../rows.ts';
import { checkCall, withSummarizer } from '../summarizer.ts';
import { inertJson, oneLine, type Terminal } from '../terminal.ts';

type Recipe = Pick<LearnOptions, 'validation' | 'epochs' | 'rank' | 'rate' | 'seed' | 'distractors'>;
type LearnFlags = Flags & Recipe & { out: string };

const epochLine = ({ epoch, trainingLoss, validationLoss }: Epoch) =>
  `Epoch ${epoch}: ${trainingLoss === undefined ? '' : `training loss ${trainingLoss.toFixed(3)}, `}validation loss ${validationLoss.toFixed(3)}`;

const outcomeLine = ({ bestEpoch, scores }: Learning, out: string) =>
  `Wrote ${out}, from epoch ${bestEpoch}. ROUGE-1 on validation: ${scores?.before.toFixed(1)} without it, ${scores?.after.toFixed(1)} with it.`;

async function learn(path: string, flags: LearnFlags, terminal: Terminal): Promise<void> {
  const { out, validation, epochs, rank, rate, seed, distractors } = flags;
  if (flags.adapter !== undefined)
    throw new GistlensError('option-invalid', 'Learning starts afresh: it takes no --adapter.');
  const { focus = [], ...using } = summarizeOptions(flags);
  const options = { ...using, validation, epochs, rank, rate, seed, distractors };
  const rows = await readExamples(path, terminal);
  const examples = rows.map(({ documents, aspects, references }) => ({
    documents,
    focus: [...aspects, focus].flat(),
    summary: references,
  }));
  function byLine(error: unknown): never {
    if (!(error instanceof GistlensError)) throw error;
    const line = (_: string, number: string) => `${nameOf(path)}, line ${rows[Number(number) - 1].line}:`;
    throw new GistlensError(error.code, error.message.replace(/^Example (\d+):/, line), { cause: error });
  }
  await checkCall((summarizer, signal) => summarizer.learn(examples, { ...options, signal })).catch(byLine);
  await checkOut(out);

  const partial = `${out}.partial`;
  const resume = readCheckpoint(partial);
  if (resume) terminal.note(`Going on from ${partial}.`);
  const learning = await withSummarizer(flags, terminal, (summarizer) => {
    for (const notice of summarizer.notices) terminal.note(noticeLine(notice));
    return summarizer.learn(examples, {
      ...options,
      resume,
      onProgress: terminal.progress,
      onEpoch(epoch) {
        if (resume && epoch.epoch === 0) terminal.note(`${partial} does not fit this run, so learning starts afresh.`);
        replaceFile(partial, epoch.checkpoint);
        terminal.note(epochLine(epoch));
      },
    });
  }).catch(byLine);
  const { adapter, ...report } = learning;
  replaceFile(out, adapter);
  rmSync(partial, { force: true });
  terminal.print(flags.json ? inertJson(report) : oneLine(outcomeLine(learning, out)));
  for (const notice of learning.notices) terminal.note(noticeLine(notice));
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
      'Learns an adapter for --adapter. The first half of the rows trains, and the second validates. Run it again to resume.',
    )
    .argument('<file>', 'lines of {"documents", "aspects", "references"}; - reads standard input')
    .requiredOption('--out <file>', 'the adapter to write')
    .optionsGroup('Learning:')
    .option('--validation <count>', 'how many rows, from the end, validate; half unless given', whole(1))
    .option('--epochs <count>', 'the most passes over the rows', whole(1, 1000))
    .option(
      '--rank <count>',
      'of the updates to cross attention; with 0, only the steering is learned',
      whole(0, MAX_RANK),
    )
    .option('--rate <factor>', 'on the learning rates; 1 unless given', positive)
    .option('--seed <number>', 'of the starting values and the order of the rows', whole(0, 2 ** 32))
    .option('--distractors <count>', "other rows' documents mixed into each; 2 with --steering question", whole(0, 9));
  addFlags(command, ['adapter', 'stepSize', 'mix']).action((path: string, flags: LearnFlags) =>
    learn(path, flags, terminal),
  );
}
