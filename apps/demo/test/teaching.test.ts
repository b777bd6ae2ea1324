import { expect, test } from 'vitest';
import { Teacher } from '../src/state/teaching.ts';

const WORSE = { code: 'adapter-worse', message: 'It did worse.' };
const learning = (byte: number, notices = []) => ({
  model: 'tiny',
  learn: async () => ({ adapter: Uint8Array.of(byte), comparisons: [], notices }),
});

test('a run that does worse than none does not replace the adapter in use, until that is set aside', async () => {
  const teacher = new Teacher(() => {});
  await teacher.learn(learning(1));
  await teacher.learn(learning(2, [WORSE]));
  expect([teacher.inUse?.adapter[0], teacher.status]).toEqual([1, undefined]);
  expect(teacher.error).toMatch(/^It did worse\. The one in use is kept/);
  teacher.use(false);
  await teacher.learn(learning(2, [WORSE]));
  expect([teacher.learned?.adapter[0], teacher.inUse, teacher.error]).toEqual([2, undefined, undefined]);
});
