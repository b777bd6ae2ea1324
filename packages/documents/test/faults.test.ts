// Small files, each of a kind that once changed what its source says.
import { expect, it } from 'vitest';
import { readFault, shape } from './structure.ts';

it.each([
  [
    'list-negation-policy.docx',
    'item{«2.» The insurer will not pay a claim where: ¶ item{«(a)» The luggage',
    'marked runs.}} ¶ item{«3.»',
  ],
  ['strikethrough-law.html', 'report a lost net within 7 days of the loss.'],
  ['strikethrough.docx', 'Dogs are allowed on', 'boat is £55 a month'],
  ['symbol-font.docx', 'dose is 50 µg once', 'stored at −20 °C until'],
  ['superscript.docx', 'held 10⁶ bacteria', 'trust £250³ for'],
  ['equation-fraction.docx', 'receives 1/3 of the profit'],
  ['zoom-speakers.vtt', 'turn{«Cora Vale (she/her)»: One more thing. I will pay the deposit'],
  [
    'teams-speakers.vtt',
    'turn{«Vale, Cora»: Let me be clear. I refuse to sign the contract for the fairground rides.}',
  ],
  ['checkbox.docx', '¶ ☐ The lift is safe', '¶ ☒ The brake is worn'],
  ['table-empty-cells.docx', 'c1{Owed by us}', 'a2{Ferry company} | b2{} | c2{£9,000}'],
  ['aside-warning.html', '¶ The upgrade permanently deletes all attachments larger than 10 MB. ¶'],
  ['altchunk.docx', 'harbour trust. ¶ The survey found that the sea wall', 'million pounds. ¶ Questions'],
  ['clause-numbers.docx', 'item{«3.» The tenant may end the lease'],
  ['charset.html', 'Городской совет решил закрыть старый мост'],
  ['blank-after-timing.vtt', 'We have three items today', 'I refuse to sign', 'the ninth of June.'],
  [
    'sections.html',
    'h2{Social impact} ¶ Two hundred',
    'h2{Related work} ¶ An earlier',
    'h2{Concluding remarks} ¶ We recommend',
  ],
  ['angle-brackets.md', 'We changed the <title> of every page', 'bankrupt before June.'],
])('%s is read as a person sees it', async (name, ...expected) => {
  const document = await readFault(name);
  for (const passage of expected) expect(shape(document)).toContain(passage);
  expect(document.blocks?.map(({ kind }) => kind)).not.toContain('aside');
  expect(document.unread).toBeUndefined();
});

it('leaves out the struck ban of strikethrough-law.html', async () => {
  expect((await readFault('strikethrough-law.html')).text).not.toContain('Fishing');
});

it('gives each turn of zoom-lowercase.vtt its speaker', async () => {
  const { text, parts } = await readFault('zoom-lowercase.vtt');
  const speakers = parts.map(({ label }) => text.slice(label.start, label.end));
  expect(speakers).toEqual(['Ann Lee', 'bob ray', 'Ann Lee', 'Maria de la Cruz', 'Ann Lee', 'Sam Ito (he/him)']);
});

it('without recognition, says that most of docx-with-scan.docx is a picture that was not read', async () => {
  const { text, unread } = await readFault('docx-with-scan.docx', { recognise: false });
  expect(text).toBe('Signed copy follows.');
  expect(unread).toMatchObject([{ kind: 'picture', message: expect.stringContaining('1 picture was not read') }]);
  expect(unread[0].share).toBeGreaterThan(0.9);
});
