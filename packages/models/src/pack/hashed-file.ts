// One pass over a weight file, from front to back. A file with a published hash is hashed on the way, the parts that
// the model does not need included.
import { within } from '../checkpoint/entry.ts';
import type { WeightFile } from '../checkpoint/weights.ts';
import { mismatch } from '../files/checked.ts';
import type { Bytes } from '../files/folder.ts';
import { invalid } from '../files/json.ts';
import { finishHash, type HashState, startHash, updateHash } from '../files/sha256.ts';

const STEP_BYTES = 4 * 2 ** 20;

export interface HashedFile {
  /** `length` is how far the pass has come. */
  readonly state: HashState;
  read(offset: number, length: number): Promise<Bytes>;
  /** Reads on to the end, and throws if the hash is not the published one. */
  finish(): Promise<void>;
}

export function hashedFile(
  { file, label, indexReads }: WeightFile,
  onStep: () => void,
  state = startHash(),
): HashedFile {
  const readFile = within(file, label);

  async function advance(length: number): Promise<Bytes> {
    const start = state.length;
    const bytes = await readFile(start, length);
    // The index was read earlier. The hash vouches for it only if those are the same bytes.
    for (const earlier of indexReads) {
      const end = Math.min(start + length, earlier.offset + earlier.bytes.length);
      for (let at = Math.max(start, earlier.offset); at < end; at++) {
        if (bytes[at - start] !== earlier.bytes[at - earlier.offset]) throw mismatch(label);
      }
    }
    state = file.sha256 ? updateHash(state, bytes) : { ...state, length: start + length };
    onStep();
    return bytes;
  }
  async function advanceTo(offset: number): Promise<void> {
    if (!file.sha256) state = { ...state, length: offset };
    while (state.length < offset) await advance(Math.min(STEP_BYTES, offset - state.length));
  }
  return {
    get state() {
      return state;
    },
    async read(offset, length) {
      if (offset < state.length) throw invalid(label, 'two of its tensors overlap');
      await advanceTo(offset);
      return advance(length);
    },
    async finish() {
      await advanceTo(file.size);
      await file.rest?.();
      if (file.sha256 && finishHash(state) !== file.sha256) throw mismatch(label);
    },
  };
}
