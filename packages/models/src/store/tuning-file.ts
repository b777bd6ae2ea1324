// The one file in the store that is no model's: which kernels this device was found to be fastest with.
import type { Host } from '../host.ts';

export const TUNING_ID = 'gpu-tuning';
const NAME = 'tuning.json';

export const tuningFile = ({ store }: Host) => ({
  async read(): Promise<string | undefined> {
    const bytes = await store.folder(TUNING_ID).read(NAME);
    return bytes && new TextDecoder().decode(bytes);
  },
  write: async (text: string) => store.folder(TUNING_ID).write(NAME, new TextEncoder().encode(text)),
});
