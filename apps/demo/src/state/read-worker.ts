// Reads files off the main thread, where a long PDF cannot hold up typing.

import { GistlensError } from '@gistlens/base/errors';
import { expose } from 'comlink';
import { type Pile, type RecognitionOptions, readDocuments } from 'gistlens/documents';

/** An error would lose its code on the way back, so a file that is refused is among the pile's `refused`. */
async function read(file: File, options: RecognitionOptions, onProgress: (done: number) => void): Promise<Pile> {
  const { name } = file;
  try {
    return await readDocuments({ name, bytes: new Uint8Array(await file.arrayBuffer()) }, { ...options, onProgress });
  } catch (error) {
    if (!(error instanceof GistlensError)) throw error;
    return { documents: [], refused: [{ name, code: error.code, message: error.message }] };
  }
}

export type Read = typeof read;

expose(read);
