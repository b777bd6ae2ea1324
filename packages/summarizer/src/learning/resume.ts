// Checkpoints, which let learning go on after a stop as if there had been none.
import { GistlensError } from '@gistlens/base/errors';
import type { Training } from '@gistlens/engine/gradients';
import type { Notice } from '../types.ts';
import { CHECKPOINT } from './formats.ts';
import { readTensorFile, writeTensorFile } from './tensor-file.ts';

export const checkpointOf = (course: string, state: Training) =>
  writeTensorFile(CHECKPOINT, { course, losses: state.losses }, state);

/** A checkpoint holds only work that can be done again, so one that does not fit is no reason to refuse. */
export async function resumed(course: string, file?: Blob): Promise<{ state?: Training; notices: Notice[] }> {
  if (!file) return { notices: [] };
  const restart = (reason: string) => ({
    notices: [{ code: 'learning-restarted' as const, message: `Learning started afresh. ${reason}` }],
  });
  try {
    const { about, tensors } = await readTensorFile([CHECKPOINT], file);
    if (about.course === course) return { state: { ...tensors, losses: about.losses }, notices: [] };
    return restart('The checkpoint is of other examples, options or weights.');
  } catch (error) {
    if (error instanceof GistlensError && error.code === 'adapter-invalid') return restart(error.message);
    throw error;
  }
}
