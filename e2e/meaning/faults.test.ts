// Files that were once misread, from their bytes to a summary in quotes.
import { createSummarizer } from 'gistlens';
import { afterAll, expect, test } from 'vitest';
import { readFault } from './rows.ts';

const summarizer = await createSummarizer({ model: 'none' });
afterAll(() => summarizer.dispose());
const summarize = async (name: string, focus: string[] = []) =>
  summarizer.summarize(await readFault(name), { focus, style: 'quotes' });

test.for<[string, string[], string[], RegExp?]>([
  ['list-negation-policy.docx', [], [], /(?<!will not pay a claim where: )The luggage/],
  ['list-negation-policy.docx', ['luggage'], ['will not pay a claim where: The luggage was stolen']],
  [
    'legal-citations.txt',
    ['triple damages'],
    ['Nothing in Fed. R. Civ. P. 12(b)(6) or Cal. Civ. Code § 1950.5 entitles'],
  ],
  ['legal-citations.txt', ['interest'], ['The court did not accept that Hale v. Orrin Mfg. Co., 412 F. Supp. 2d 88']],
  ['strikethrough-law.html', ['net', 'fishing'], ['within 7 days'], /lighthouse/],
  ['strikethrough.docx', ['dogs', 'fee'], ['Dogs are allowed', '£55 a month']],
  ['symbol-font.docx', ['dose', 'samples'], ['50 µg', '−20 °C']],
  ['superscript.docx', ['bacteria', 'dredging'], ['10⁶ bacteria', '£250'], /£2503/],
  ['equation-fraction.docx', ['profit'], ['receives 1/3 of']],
  ['strikethrough-bill.pdf', ['liable'], ['A boat owner shall be liable']],
  ['fake-bold.pdf', ['penalty'], ['$150 for each month']],
  ['form-fields.pdf', ['garage'], ['A tree fell on the garage']],
  ['hyphens.pdf', ['contract'], ['re-sign the contract']],
  ['hebrew-order.pdf', [], ['המועצה החליטה לסגור את הגשר הישן']],
  ['checkbox.docx', ['safe'], ['[Not ticked] ☐ The lift is safe']],
  ['quoted-reply.txt', [], ['19 May, and entry is free'], />|(?<!\[Quoted\].*)12 May/],
  ['quoted-reply.txt', ['tickets'], ['[Quoted] On Monday, the events desk wrote:', 'out of date'], />/],
  ['table-empty-cells.docx', ['owed', 'company'], ['Ferry company; Owed by us: £9,000']],
  ['aside-warning.html', ['attachments'], ['attachment', 'delete']],
  ['altchunk.docx', ['sea wall'], ['sea wall']],
  ['clause-numbers.docx', ['clause 3'], ['4. Clause 3 does not apply']],
  ['unpunctuated.txt', [], ['how to keep a sourdough starter alive']],
  ['charset.html', [], ['Городской совет решил']],
  ['blank-after-timing.vtt', ['contract'], ['I refuse to sign the contract']],
  ['mixed-scan.pdf', ['rent'], ['The rent is 2,000 pounds a month.']],
  ['scan-with-stamp.pdf', [], ['4.2 million pounds is missing'], /CamScanner/],
  ['zoom-lowercase.vtt', ['refuse'], ['bob ray: I refuse to sign it.']],
])('%s on %j says %j', async ([name, focus, said, never]) => {
  const { text } = await summarize(name, focus);
  expect(text).not.toBe('');
  for (const words of said) expect(text).toContain(words);
  if (never) expect(text).not.toMatch(never);
});

test.for([
  ['docx-with-scan.docx', /picture/],
  ['mixed-scan.pdf', /Pages 2 and 3 were not read/],
  ['scan-with-stamp.pdf', /not read/],
] as const)('without recognition, %s is said to be partly unread', async ([name, message]) => {
  const document = await readFault(name, { recognise: false });
  const { notices, coverage } = await summarizer.summarize(document, { focus: ['rent'], style: 'quotes' });
  expect(notices[0]).toEqual({ code: 'input-unread', message: expect.stringMatching(message), document: 0 });
  expect(coverage[0].read).toBeLessThan(1);
});

test('a text without sentence ends is said to be one', async () => {
  expect((await summarize('unpunctuated.txt')).notices).toMatchObject([{ code: 'input-unpunctuated', document: 0 }]);
});
