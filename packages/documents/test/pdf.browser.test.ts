import { expect, it } from 'vitest';
import cjkUrl from '../../../fixtures/faults/cjk-cmap.pdf?url';
import scanUrl from '../../../fixtures/faults/mixed-scan.pdf?url';
import { readDocument } from '../src/index.ts';

const read = async (url: string) =>
  readDocument({ name: 'a.pdf', bytes: new Uint8Array(await (await fetch(url)).arrayBuffer()) });

const mapsLoaded = () =>
  performance.getEntriesByType('resource').flatMap(({ name }) => /character-maps\/(\w+)/.exec(name)?.[1] ?? []);

it('loads the character maps of one script, and only for a PDF that needs them', async () => {
  performance.clearResourceTimings();
  const { recognised, pages, unread } = await read(scanUrl);
  expect([recognised?.[0].start, unread]).toEqual([pages?.[1], undefined]);
  expect(mapsLoaded()).toEqual([]);
  performance.clearResourceTimings();
  expect((await read(cjkUrl)).text).toContain('市議会は古い橋を夏の終わりまで閉鎖することを決めた。');
  await expect.poll(mapsLoaded).toEqual(['japanese']);
});
