// A `spiece.model` as the content of a `tokenizer.json`, the way transformers converts it for T5 and for PEGASUS.
// Field numbers are those of sentencepiece_model.proto.
import { GistlensError } from '@gistlens/base/errors';
import type { OlderTokenizer } from '@gistlens/engine';
import { viewOf } from '../files/folder.ts';
import { invalid } from '../files/json.ts';

const MODEL = { piece: 1, trainer: 2, normalizer: 3 };
const PIECE = { text: 1, score: 2, type: 3 };
const TRAINER_MODEL_TYPE = 3;
const NORMALIZER_CHARSMAP = 2;
const UNIGRAM = 1;
const TYPE = { normal: 1, unknown: 2, control: 3, userDefined: 4 };

interface Piece {
  text: string;
  score: number;
  type: number;
}

/** A protobuf message: the numbers and the byte strings that each field holds. */
function readMessage(bytes: Uint8Array, label: string) {
  const numbers = new Map<number, number>();
  const strings = new Map<number, Uint8Array[]>();
  const damaged = () => invalid(label, 'it is cut short, or is not a SentencePiece model');
  let offset = 0;
  const varint = () => {
    for (let value = 0, shift = 0; offset < bytes.length && shift < 70; shift += 7) {
      value += (bytes[offset] & 127) * 2 ** shift;
      if (bytes[offset++] < 128) return value;
    }
    throw damaged();
  };
  const take = (length: number) => {
    if (offset + length > bytes.length) throw damaged();
    offset += length;
    return bytes.subarray(offset - length, offset);
  };
  while (offset < bytes.length) {
    const key = varint();
    const [field, wireType] = [Math.floor(key / 8), key % 8];
    if (wireType === 0) numbers.set(field, varint());
    else if (wireType === 1) take(8);
    else if (wireType === 5) numbers.set(field, viewOf(take(4)).getFloat32(0, true));
    else if (wireType === 2) (strings.get(field) ?? strings.set(field, []).get(field))?.push(take(varint()));
    else throw damaged();
  }
  return { numbers, strings };
}

export function convertSentencePiece(
  bytes: Uint8Array,
  { inserted = [], splitsAtSpaces }: Extract<OlderTokenizer, { kind: 'sentence-pieces' }>,
  label: string,
): object {
  const { strings } = readMessage(bytes, label);
  const [trainer, normalizer] = [MODEL.trainer, MODEL.normalizer].map((field) => strings.get(field)?.[0]);
  if (!trainer || !normalizer) throw invalid(label, 'it is cut short, or is not a SentencePiece model');
  if ((readMessage(trainer, label).numbers.get(TRAINER_MODEL_TYPE) ?? UNIGRAM) !== UNIGRAM) {
    throw new GistlensError('model-unsupported', `${label} is not a unigram model. Add a tokenizer.json beside it.`);
  }
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const own = (strings.get(MODEL.piece) ?? []).map((message): Piece => {
    const piece = readMessage(message, label);
    const text = decoder.decode(piece.strings.get(PIECE.text)?.[0]);
    return { text, score: piece.numbers.get(PIECE.score) ?? 0, type: piece.numbers.get(PIECE.type) ?? TYPE.normal };
  });
  if (own[1]?.text !== '</s>' || !own.some(({ type }) => type === TYPE.unknown)) {
    throw invalid(label, 'its second piece must be </s>, and it needs one for unknown text');
  }
  // T5's `<extra_id_N>` come after these. They need no entry: they are never read from text, nor written to it.
  const pieces = own.toSpliced(2, 0, ...inserted.map((mark) => ({ ...mark, type: TYPE.control })));
  const charsmap = readMessage(normalizer, label).strings.get(NORMALIZER_CHARSMAP)?.[0] ?? [];
  const metaspace = { type: 'Metaspace', replacement: '▁', prepend_scheme: 'always' };
  const precompiled = {
    type: 'Precompiled',
    precompiled_charsmap: btoa(Array.from(charsmap, (byte) => String.fromCharCode(byte)).join('')),
  };
  return {
    added_tokens: pieces.flatMap(({ text, type }, id) =>
      type >= TYPE.unknown && type <= TYPE.userDefined
        ? { id, content: text, normalized: false, special: type !== TYPE.userDefined }
        : [],
    ),
    normalizer: {
      type: 'Sequence',
      normalizers: [
        ...(charsmap.length > 0 ? [precompiled] : []),
        { type: 'Strip', strip_left: false, strip_right: true },
        { type: 'Replace', pattern: { Regex: ' {2,}' }, content: '▁' },
      ],
    },
    pre_tokenizer: splitsAtSpaces
      ? { type: 'Sequence', pretokenizers: [{ type: 'WhitespaceSplit' }, metaspace] }
      : metaspace,
    post_processor: {
      type: 'TemplateProcessing',
      single: [{ Sequence: { id: 'A' } }, { SpecialToken: { id: '</s>' } }],
    },
    decoder: metaspace,
    model: {
      type: 'Unigram',
      unk_id: pieces.findIndex(({ type }) => type === TYPE.unknown),
      vocab: pieces.map(({ text, score }) => [text, score]),
    },
  };
}
