// Text at the library's limit with no space in it, as Chinese is written.
import { expect, test } from 'vitest';
import { openModel } from '../src/index.ts';
import { fixture, testHost } from './support.ts';

// One character beyond Latin-1 puts V8's regular expressions on the path that overflows. The rest are quick to tokenize.
const TEXT = `洪${'a'.repeat(9_000_000)}`;

test.each(['bart-legacy', 'v5/t5'])('%s tokenizes nine million letters in a row, and loses none', async (name) => {
  const { tokenizer } = (await openModel(fixture(name), testHost())).text();
  expect(tokenizer.decode(tokenizer.encode(TEXT)).endsWith(TEXT.slice(1))).toBe(true);
});
