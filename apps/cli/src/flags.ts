// The flags that `summarize`, `batch`, `check`, `learn`, `ask` and `compare` share.
import { MAX_BEAMS, WEIGHT_FORMATS } from '@gistlens/engine';
import { DEFAULT_WRITER } from '@gistlens/models/catalog';
import { COMBINE_METHODS, JOBS, STEERING_METHODS } from '@gistlens/summarizer/options';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ReadOptions } from 'gistlens/documents';
import type { SummarizeOptions, SummarizerOptions } from 'gistlens/node';

export interface Flags
  extends Pick<SummarizerOptions, 'backend' | 'weights'>,
    Omit<SummarizeOptions, 'signal' | 'onProgress' | 'adapter' | 'earlier'> {
  adapter?: string;
  model?: string;
  finder?: string;
  checker?: string;
  answerer?: string;
  focus?: string[];
  json?: boolean;
  scans?: boolean;
  scanLanguage?: string[];
}

function fraction(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.25.');
}

export const whole =
  (least: number, most = Number.POSITIVE_INFINITY) =>
  (text: string) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `Give a whole number from ${least}${Number.isFinite(most) ? ` to ${most}` : ' up'}.`,
    );
  };

const choice = (flag: string, help: string, values: readonly string[]) => new Option(flag, help).choices(values);

export const weightsFlag = (help = "the weights' format: q8, or a pack's own") =>
  choice('--weights <format>', help, WEIGHT_FORMATS);

function hide(command: Command, omitted: readonly string[]): Command {
  for (const option of command.options) option.hidden ||= omitted.includes(option.attributeName());
  return command;
}

export const addReadFlags = (command: Command): Command =>
  command
    .optionsGroup('The files:')
    .option(
      '--scan-language <codes>',
      'the languages of scans and pictures, such as deu,fra; eng unless given',
      (codes) => codes.split(','),
    )
    .option('--no-scans', 'leave scans and pictures unread');

export const readOptions = ({ scans, scanLanguage }: Flags): ReadOptions => ({
  recognise: scans,
  languages: scanLanguage,
});

export function addModelFlags(command: Command, omitted: readonly string[] = []): Command {
  command
    .optionsGroup('The model:')
    .option(
      '--model <model>',
      `a name, hub id, URL, folder or GGUF file; unless given, an adapter's own or ${DEFAULT_WRITER}`,
    )
    .option('--finder <model>', 'the encoder that finds by meaning, or none; one for the language unless given')
    .option('--checker <model>', 'the entailment model, or none; nli-minilm unless given, but none for quotes')
    .option('--answerer <model>', 'the model that picks short answers for --job fact, or none')
    .addOption(choice('--backend <backend>', 'only auto falls back to the CPU', ['auto', 'webgpu', 'cpu']))
    .addOption(weightsFlag());
  return hide(command, omitted);
}

export const WRITER_FLAGS = `model weights adapter steering blend stepSize mix combine minTokens maxTokens beams
  earlyStopping`.split(/\s+/);

/** Flags that make no sense for a command are `omitted`. */
export function addFlags(command: Command, omitted: readonly string[] = []): Command {
  command
    .optionsGroup('The summary:')
    .option('--focus <text>', 'keywords, a name or a question; may be repeated', (text, all: string[] = []) => [
      ...all,
      text,
    ])
    .addOption(choice('--job <job>', 'told from the focus and the files unless given', ['auto', ...JOBS]))
    .addOption(choice('--length <length>', 'medium unless given', ['short', 'medium', 'long']))
    .addOption(choice('--style <style>', 'prose unless given; quotes needs no model', ['prose', 'bullets', 'quotes']))
    .option('--strength <number>', 'how firmly to keep to the focus, from 0 to 1; 0.5 unless given', fraction)
    .option('--json', 'print the whole result, with its sources, as JSON');
  addModelFlags(command)
    .option('--adapter <file>', 'a file that gistlens learn made on this model')
    .optionsGroup('The method:')
    .addOption(choice('--steering <method>', 'how the focus reaches the model', STEERING_METHODS))
    .option('--blend <weight>', "RelAttn's weight, from 0 to 1", fraction)
    .option('--step-size <number>', "the size of PPLM's gradient steps, from 0 to 1", fraction)
    .option('--mix <number>', "the part of PPLM's logits in the final ones, from 0 to 1", fraction)
    .addOption(choice('--combine <method>', 'how documents become one summary', COMBINE_METHODS))
    .option('--min-tokens <count>', 'the fewest tokens, as min_length in transformers', whole(0))
    .option('--max-tokens <count>', 'the most tokens, as max_length', whole(3))
    .option(
      '--beams <count>',
      "for encoder-decoders; unless given, 2 under auto, else the checkpoint's",
      whole(1, MAX_BEAMS),
    )
    .option('--no-early-stopping', 'search on until no beam can win')
    .optionsGroup('Options:');
  return hide(command, omitted);
}

export function summarizeOptions(flags: Flags): Omit<SummarizeOptions, 'onProgress' | 'adapter'> {
  const { focus, job, length, style, strength, steering, blend, combine, minTokens, maxTokens, beams } = flags;
  // Without the flag, the checkpoint decides.
  const earlyStopping = flags.earlyStopping === false ? false : undefined;
  return {
    focus,
    job,
    length,
    style,
    strength,
    steering,
    blend,
    combine,
    minTokens,
    maxTokens,
    beams,
    earlyStopping,
    stepSize: flags.stepSize,
    mix: flags.mix,
  };
}
