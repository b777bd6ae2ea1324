import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { History } from '../src/state/history.ts';
import { Teacher } from '../src/state/teaching.ts';

const WORSE = { code: 'adapter-worse', message: 'It did worse.' };
const learning = (byte: number, after: number, notices = []) => ({
  model: 'tiny',
  learn: async () => ({ adapter: Uint8Array.of(byte), comparisons: [], scores: { before: 20, after }, notices }),
});

async function taught() {
  const history = new History(() => {});
  const teacher = new Teacher(history, () => {});
  await teacher.learn(learning(1, 40));
  return { history, teacher };
}

test.each([
  ['worse than none', learning(2, 10, [WORSE]), /did worse than none, so it is kept but not used/],
  ['worse than the one in use', learning(2, 30), /scored lower than the one in use, so it is kept but not used/],
])('an adapter that is %s is kept beside it, and that is said', async (_, summarizer, said) => {
  const { teacher } = await taught();
  await teacher.learn(summarizer);
  expect([teacher.inUse?.adapter[0], teacher.adapters.length, teacher.status]).toEqual([1, 2, undefined]);
  expect(teacher.messages.all.get('learning')?.text).toMatch(said);
  teacher.use(teacher.adapters[1].id);
  expect(teacher.inUse?.adapter[0]).toBe(2);
});

test('a better adapter takes over, and Undo gives the place back', async () => {
  const { history, teacher } = await taught();
  await teacher.learn(learning(2, 50));
  expect([teacher.inUse?.adapter[0], teacher.adapters.length]).toEqual([2, 2]);
  history.undo();
  expect(teacher.inUse?.adapter[0]).toBe(1);
});

test('an opened adapter that no model has checked does not take over', async () => {
  const { teacher } = await taught();
  await teacher.open(new File([readFileSync('apps/cli/test/fixtures/v1.adapter')], 'theirs.adapter'));
  expect([teacher.inUse?.adapter[0], teacher.adapters.length]).toEqual([1, 2]);
  expect(teacher.messages.all.get('adapter')?.text).toMatch(/No model is loaded to check it/);
});
