// A GGUF file as a checkpoint. Whatever we cannot run is refused from its header, before any weights are read.
import { GistlensError } from '@gistlens/base/errors';
import { type CausalModel, dequantize, nearestFormat, type WeightFormat } from '@gistlens/engine';
import type { Description } from '../checkpoint/description.ts';
import { type Entry, joinSlices, type Read } from '../checkpoint/entry.ts';
import { checkFormats } from '../checkpoint/formats.ts';
import type { Checkpoint, PlannedTensor, WeightFile } from '../checkpoint/weights.ts';
import { invalid, jsonBytes } from '../files/json.ts';
import { architectureOf, configOf } from './config.ts';
import { readHeader } from './header.ts';
import { convertTensor, entriesOf, ggufName, typeOf } from './tensors.ts';
import { textFilesOf } from './text-files.ts';

/** Llama 3's rotary scaling, as what each frequency is divided by. */
const DIVISORS = 'rope_freqs.weight';
/** llama.cpp rotates a Llama's neighbouring dimensions together, so its converter reorders these. */
const REORDERED = /\.attn_[qk]\./;

async function readDivisors(entry: Entry, pairs: number, read: Read, label: string): Promise<number[]> {
  if (entry.shape.join() !== `${pairs}` || typeOf(entry).packing)
    throw invalid(label, `${DIVISORS} is not ${pairs} numbers`);
  const shape = { format: 'f32', rows: 1, columns: pairs } as const;
  const slices = convertTensor(entry, shape, (offset, length) => read(entry.offset + offset, length), label);
  return [...dequantize(await joinSlices(shape, slices))];
}

/** The file's tensors, and its metadata as a checkpoint's small files. */
export async function indexGguf(read: Read, size: number, label: string) {
  const header = await readHeader(read, size, label);
  const architecture = architectureOf(header.metadata, label);
  const entries = entriesOf(header, size, label);
  const config = configOf(header, architecture, label);
  const textFiles = textFilesOf(header.metadata, label);
  const scaling = entries.get(DIVISORS);
  entries.delete(DIVISORS);
  const divisors = scaling && (await readDivisors(scaling, config.head_dim / 2, read, label));
  const configFile = jsonBytes({ ...config, rope_scaling: { ...config.rope_scaling, divisors } });
  return { entries, files: { ...textFiles, 'config.json': configFile } };
}

/** Each of the model's tensors, in the format that holds the file's own numbers. */
function findTensors(model: CausalModel, entries: Map<string, Entry>, label: string) {
  const unused = new Set(entries.keys());
  const tensors = model.tensors.map(({ name, rows, columns, quantized }) => {
    const own = ggufName(name);
    const found = entries.get(own);
    if (!found) throw invalid(label, `it lacks the tensor ${own}`);
    if (found.shape.join() !== (quantized ? `${rows},${columns}` : `${columns}`))
      throw invalid(label, `the shape of ${own} is [${found.shape}], but its metadata calls for [${rows},${columns}]`);
    const { format, packing } = typeOf(found);
    if (packing && !quantized) throw invalid(label, `${own} is quantized, though it is no matrix`);
    unused.delete(own);
    const entry =
      model.family === 'llama' && REORDERED.test(own) ? { ...found, interleavedHeads: model.heads.size } : found;
    const source = { file: 0, entry };
    const planned = {
      names: [name],
      format: quantized ? format : 'f32',
      rows,
      columns,
      source,
    } satisfies PlannedTensor;
    return { planned, quantized, isPacked: !!packing };
  });
  const [extra] = unused;
  if (extra)
    throw new GistlensError('model-unsupported', `${label} has ${extra}, which a ${model.family} model lacks.`);
  return tensors.sort((a, b) => a.planned.source.entry.offset - b.planned.source.entry.offset);
}

function commonestFormat(tensors: PlannedTensor[]): WeightFormat {
  const values = new Map<WeightFormat, number>();
  for (const { format, rows, columns } of tensors)
    values.set(nearestFormat(format), (values.get(nearestFormat(format)) ?? 0) + rows * columns);
  return [...values].sort((a, b) => b[1] - a[1])[0][0];
}

export function ggufCheckpoint(
  description: Description,
  entries: Map<string, Entry>,
  weightFile: WeightFile,
): Checkpoint {
  const { label } = weightFile;
  const found = findTensors(description.model as CausalModel, entries, label);
  const format = commonestFormat(found.map(({ planned }) => planned));
  return {
    description,
    format,
    async plan(weights) {
      if (weights !== format && found.some(({ isPacked }) => isPacked)) {
        const reason = `${label} is already quantized, and is not rounded again`;
        throw new GistlensError('option-invalid', `"weights" is ${weights}, but ${reason}. Leave "weights" out.`);
      }
      const tensors = found.map(({ planned, quantized }) =>
        quantized && weights !== format ? { ...planned, format: weights } : planned,
      );
      checkFormats(description.model, tensors, label);
      return { description, files: [weightFile], tensors, convertEntry: convertTensor };
    },
  };
}
