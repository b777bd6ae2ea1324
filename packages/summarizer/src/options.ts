// Checks what callers pass, once, on their own side of the worker.

import { GistlensError } from '@gistlens/base/errors';
import { MAX_BEAMS, WEIGHT_FORMATS } from '@gistlens/engine';
import { DEFAULT_WRITER } from '@gistlens/models/catalog';
import * as v from 'valibot';
import { DocumentSchema, isInOrder } from './document-schema.ts';
import { LIMITS } from './limits.ts';
import type { Request } from './method.ts';
import { hasText } from './text/visible.ts';
import type { CallOptions, SourceDocument, SummarizeOptions, SummarizerOptions } from './types.ts';

export const STEERING_METHODS = ['auto', 'relattn', 'online', 'bias', 'prefix', 'question', 'pplm', 'none'] as const;
export const COMBINE_METHODS = ['auto', 'mean', 'concat', 'hierarchical', 'segments'] as const;

export const JOBS = [
  'answer',
  'fact',
  'duties',
  'minutes',
  'latest',
  'outline',
  'themes',
  'disputes',
  'changes',
] as const;

export const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const text = v.pipe(v.string(), v.nonEmpty());
const signal = v.optional(v.instance(AbortSignal));
/** As a Blob, which no caller can change while it waits its turn, and which crosses to a worker without a copy. */
export const storedFile = v.optional(
  v.pipe(
    v.custom<Blob | BufferSource>(
      (file) => file instanceof Blob || file instanceof ArrayBuffer || ArrayBuffer.isView(file),
      "Give the file's bytes, or a Blob",
    ),
    v.transform((file) => {
      refuseOver('size' in file ? file.size : file.byteLength, LIMITS.adapterBytes, 'bytes');
      return new Blob([file]);
    }),
  ),
);
const controls = { signal, onProgress: v.optional(v.function()) };

const source = v.union([text, v.array(v.instance(File))]);

const SummarizerSchema = v.strictObject({
  model: v.optional(source, DEFAULT_WRITER),
  finder: v.optional(source),
  checker: v.optional(source),
  answerer: v.optional(source),
  backend: v.optional(v.picklist(['auto', 'webgpu', 'cpu']), 'auto'),
  weights: v.optional(v.picklist(WEIGHT_FORMATS)),
  packs: v.optional(text),
  hub: v.optional(text),
  workerUrl: v.optional(text),
  ...controls,
});

const EarlierSchema = v.object({
  focus: v.optional(v.array(v.string())),
  job: v.optional(v.picklist(JOBS)),
  sentences: v.array(
    v.object({ sources: v.array(v.object({ document: v.number(), start: v.number(), text: v.string() })) }),
  ),
});

const SummarizeSchema = v.strictObject({
  focus: v.optional(v.union([v.string(), v.array(v.string())]), []),
  job: v.optional(v.picklist(['auto', ...JOBS])),
  earlier: v.optional(v.array(EarlierSchema)),
  length: v.optional(v.picklist(['short', 'medium', 'long'])),
  style: v.optional(v.picklist(['prose', 'bullets', 'quotes']), 'prose'),
  strength: v.optional(fraction, 0.5),
  steering: v.optional(v.picklist(STEERING_METHODS), 'auto'),
  combine: v.optional(v.picklist(COMBINE_METHODS), 'auto'),
  blend: v.optional(fraction),
  stepSize: v.optional(fraction),
  mix: v.optional(fraction),
  adapter: storedFile,
  minTokens: v.optional(whole(0)),
  maxTokens: v.optional(whole(3)),
  beams: v.optional(whole(1, MAX_BEAMS)),
  earlyStopping: v.optional(v.boolean()),
  ...controls,
});

export function parseOptions<Schema extends v.GenericSchema>(schema: Schema, options: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, options);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const name = v.getDotPath(issue) ?? 'options';
  const message =
    issue.expected === 'never'
      ? `There is no option "${name}".`
      : `The option "${name}" is not valid. ${issue.message}.`;
  throw new GistlensError('option-invalid', message);
}

export function refuseOver(count: number, limit: number, what: string): void {
  if (count <= limit) return;
  throw new GistlensError(
    'input-too-large',
    `${count.toLocaleString('en')} ${what} are too many: the limit is ${limit.toLocaleString('en')}.`,
  );
}

export type LoadOptions = Omit<v.InferOutput<typeof SummarizerSchema>, 'signal' | 'onProgress' | 'workerUrl'>;

export function checkSummarizerOptions(options: SummarizerOptions): LoadOptions {
  const {
    signal: _signal,
    onProgress: _onProgress,
    workerUrl: _workerUrl,
    ...rest
  } = parseOptions(SummarizerSchema, options);
  return rest;
}

export const checkSuggestOptions = (options: unknown): { signal?: AbortSignal } =>
  parseOptions(v.object({ signal }), options);

export const checkCallOptions = (options: unknown): CallOptions => parseOptions(v.strictObject(controls), options);

export function checkText(text: unknown): string {
  if (typeof text !== 'string') throw new GistlensError('input-invalid', 'The text to check must be a string.');
  refuseOver(text.length, LIMITS.checkedCharacters, 'characters to check');
  if (!hasText(text)) throw new GistlensError('input-empty', 'There is no text to check.');
  return text;
}

export function checkDocuments(input: unknown): SourceDocument[] {
  const list: unknown[] = Array.isArray(input) ? input : [input];
  refuseOver(list.length, LIMITS.documents, 'documents');
  const documents = Array.from(list, (item, index) => {
    const result = v.safeParse(DocumentSchema, typeof item === 'string' ? { text: item } : item);
    if (result.success && isInOrder(result.output)) return result.output;
    if (result.success)
      throw new GistlensError(
        'input-invalid',
        `Document ${index + 1} has pages, blocks or parts out of order or out of its text.`,
      );
    const message = `Document ${index + 1} must be a string or { name, text }. ${result.issues[0].message}.`;
    throw new GistlensError('input-invalid', message);
  });
  refuseOver(
    documents.reduce((sum, document) => sum + document.text.length, 0),
    LIMITS.characters,
    'characters',
  );
  if (!documents.some((document) => hasText(document.text))) {
    throw new GistlensError('input-empty', 'There is no text to summarize. Add a document.');
  }
  return documents;
}

export function checkRequest(documents: unknown, options: SummarizeOptions): Request {
  const {
    focus,
    blend,
    adapter,
    signal: _signal,
    onProgress: _onProgress,
    ...rest
  } = parseOptions(SummarizeSchema, options);
  const foci = [...new Set([focus].flat().map((each) => each.normalize().replace(/\s+/g, ' ').trim()))].filter(Boolean);
  refuseOver(foci.length, LIMITS.foci, 'foci');
  for (const each of foci) refuseOver(each.length, LIMITS.focusCharacters, 'characters in a focus');
  if (blend !== undefined && rest.steering !== 'relattn') {
    throw new GistlensError(
      'option-invalid',
      'The option "blend" is the weight of RelAttn: set "steering" to "relattn".',
    );
  }
  if ((rest.stepSize ?? rest.mix) !== undefined && rest.steering !== 'pplm') {
    throw new GistlensError(
      'option-invalid',
      'The options "stepSize" and "mix" are PPLM\'s: set "steering" to "pplm".',
    );
  }
  if (adapter && (blend !== undefined || rest.style === 'quotes')) {
    const reason = blend === undefined ? 'the style "quotes" uses no model' : 'it has learned its own "blend"';
    throw new GistlensError('option-invalid', `The option "adapter" cannot be used here: ${reason}.`);
  }
  if (rest.style === 'quotes' && (rest.steering !== 'auto' || rest.combine !== 'auto')) {
    throw new GistlensError(
      'option-invalid',
      'The style "quotes" uses no model, so it takes no "steering" or "combine".',
    );
  }
  if ((rest.minTokens ?? 0) > (rest.maxTokens ?? Number.POSITIVE_INFINITY)) {
    throw new GistlensError(
      'option-invalid',
      `"minTokens" (${rest.minTokens}) is above "maxTokens" (${rest.maxTokens}).`,
    );
  }
  // The middle strength is RelAttn's usual weight.
  return {
    ...rest,
    foci,
    blend: blend ?? rest.strength / 5,
    adapterFile: adapter,
    documents: checkDocuments(documents),
  };
}
