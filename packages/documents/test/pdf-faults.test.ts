// Small PDFs, each of a kind that once changed what its source says.
import { expect, it } from 'vitest';
import { readFault, shape } from './structure.ts';

it.each([
  ['strikethrough-bill.pdf', 'A boat owner shall be liable for damage'],
  ['fake-bold.pdf', 'late payment is $150 for each month'],
  [
    'form-fields.pdf',
    '¶ Amount claimed: 8,400 pounds ¶ What happened: A tree fell on the garage and broke the roof. ¶ item{☐ I have made',
  ],
  ['hyphens.pdf', 'between 10-15 weeks', 'have recommended that', 'agreed to re-sign the contract'],
  ['hebrew-order.pdf', 'המועצה החליטה לסגור את הגשר הישן', 'האוטובוסים ייסעו דרך הכביש הצפוני'],
  ['cjk-cmap.pdf', '市議会は古い橋を夏の終わりまで閉鎖することを決めた。バスは北側の道路を通り、運賃は変わらない。'],
  [
    'counting-headings.pdf',
    'h1{Option 1: close the pier} ¶ Costs 2',
    'h1{Option 2: close the pier} ¶ Costs 5',
    'h1{Results for 2021} ¶ Passenger numbers fell',
    'h1{Results for 2022} ¶ Passenger numbers doubled',
    'h1{Results for 2023} ¶ Passenger numbers were flat',
  ],
])('%s is read as a person sees it', async (name, ...expected) => {
  const document = await readFault(name);
  for (const passage of expected) expect(shape(document)).toContain(passage);
  expect(document.unread).toBeUndefined();
});

it.each([
  ['mixed-scan.pdf', 'This letter encloses the signed lease', [2, 3]],
  ['scan-with-stamp.pdf', 'Scanned with CamScanner', [1]],
])('without recognition, says that most of %s is a scan that was not read', async (name, opening, pages) => {
  const { text, unread } = await readFault(name, { recognise: false });
  expect(text).toContain(opening);
  expect(unread).toMatchObject([{ kind: 'scan', pages }]);
  expect(unread[0].share).toBeGreaterThan(0.6);
});
