// Plain text is passed on as it is, so that a source's offsets hold for the file itself. Any unknown type ends up here.
import { decodeText } from '../decode.ts';
import { refuseMisnamed } from '../foreign.ts';
import type { Reader } from '../reader.ts';

export const read: Reader = async (bytes) => {
  refuseMisnamed(bytes);
  return { text: decodeText(bytes) };
};
