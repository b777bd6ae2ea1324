// PNG, JPEG and WebP.
import { GistlensError } from '@gistlens/base/errors';
import type { Reader } from '../reader.ts';

export const read: Reader = async () => {
  throw new GistlensError('file-scanned', 'holds only pictures. Run text recognition (OCR) on them first.');
};
