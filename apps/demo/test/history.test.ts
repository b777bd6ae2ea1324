import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '../src/state/history.ts';
import { apply, diff, join } from '../src/state/patch.ts';
import { NO_WORK } from '../src/state/work.ts';

const seeded = { seed: 5, numRuns: 300 };
const source = (id: number, name = `${id}`) => ({ id, name, included: true, content: { text: `Text ${id}.` } });
const works = fc
  .tuple(
    fc.subarray([1, 2, 3, 4, 5]),
    fc.constantFrom('a', 'b'),
    fc.subarray(['cost', 'jobs']),
    fc.constantFrom('short', 'long'),
  )
  .map(([ids, name, foci, length]) => ({
    ...NO_WORK,
    sources: ids.map((id) => source(id, id % 2 ? name : undefined)),
    settings: { ...NO_WORK.settings, foci, length },
  }));
const idsOf = ({ sources }) => sources.map(({ id }) => id);

test('any changes can be undone one by one, and then redone', () => {
  const holds = (states) => {
    const history = new History(() => {});
    const seen = [NO_WORK];
    for (const state of states) {
      history.change(state, 'A change');
      if (JSON.stringify(state) !== JSON.stringify(seen.at(-1))) seen.push(state);
    }
    for (const state of seen.toReversed()) {
      expect(history.work).toEqual(state);
      history.undo();
    }
    for (const state of seen) {
      expect(history.work).toEqual(state);
      history.redo();
    }
  };
  fc.assert(fc.property(fc.array(works), holds), seeded);
});

test('a patch removes from other work only what it removed from its own, and a join removes nothing', () => {
  const holds = (base, mine, theirs) => {
    const removed = idsOf(base).filter((id) => !idsOf(mine).includes(id));
    const added = idsOf(mine).filter((id) => !idsOf(base).includes(id));
    const expected = [...idsOf(theirs).filter((id) => !removed.includes(id)), ...added];
    expect(idsOf(apply(theirs, diff(base, mine))).sort()).toEqual([...new Set(expected)].sort());
    expect(idsOf(join(theirs, base, mine)).sort()).toEqual([...new Set([...idsOf(theirs), ...idsOf(mine)])].sort());
  };
  fc.assert(fc.property(works, works, works, holds), seeded);
});

test('Undo leaves what another tab has done since, and a new change does not end Redo', () => {
  const history = new History(() => {});
  history.change({ sources: [source(1)] }, 'Added 1');
  history.adopt({ ...NO_WORK, sources: [source(1, 'renamed'), source(2)] });
  history.undo();
  history.change({ sources: [...history.work.sources, source(3)] }, 'Added 3');
  history.redo();
  expect(history.work.sources.map(({ name }) => name)).toEqual(['renamed', '2', '3']);
});
