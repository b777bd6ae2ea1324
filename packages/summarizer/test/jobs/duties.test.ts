import { readDocument } from 'gistlens/documents';
import { describe, expect, test } from 'vitest';
import { codes } from '../auto/summarize.ts';
import { ask, textsOf, under } from './ask.ts';
import { LEASE } from './texts.ts';

describe('duties', () => {
  test('are listed by party, with deadline, condition and clause, and no right or definition among them', async () => {
    const summary = await ask(LEASE, { focus: 'What do I have to do, and by when?' });
    expect(summary.job).toBe('duties');
    expect(under(summary, 'Tenant').map(({ particulars }) => particulars)).toEqual([
      { party: 'Tenant', deadline: 'by the fifth day of each month', clause: '1.1' },
      {
        party: 'Tenant',
        deadline: 'within ten (10) working days of a demand',
        condition: 'If the rent is late',
        clause: '1.2',
      },
      { party: 'Tenant', clause: '2.2' },
    ]);
    expect(under(summary, 'Tenant')[2].text).toMatch(/must not: keep a dog; sublet any room/);
    expect(under(summary, 'Landlord')[0].particulars).toEqual({
      party: 'Landlord',
      deadline: 'within 48 hours of a report',
      clause: '2.1',
    });
    expect(textsOf(under(summary, 'Other'))).toEqual([expect.stringContaining('Notices must be sent by post.')]);
    expect(summary.text).not.toMatch(/shall mean|governed|inspect|Rent: Rent/);
  });

  test.each([
    ['The Supplier shall commence the works by 1 May 2027.', 'Supplier'],
    ['The Tenant must not operate a business from the flat.', 'Tenant'],
    ['Under no circumstances may you share your password.', 'You'],
    ['The Tenant shall allow access, and the Landlord shall not enter without notice.', 'Tenant and Landlord'],
    ['The Landlord shall repair the roof provided that the Tenant reports it.', 'Landlord'],
    ['The Landlord may inspect provided that the Tenant is present.', 'Landlord'],
    ['You grant us a licence to do the things we need to do.', 'You'],
    ['The Consultant is no employee, and is solely responsible for all taxes.', 'Consultant'],
    ['The Tenant shall not have the right to sublet.', 'Tenant'],
    ['It is your responsibility to keep a copy.', 'You'],
    ['The injury must be recorded, if you are required to keep records.', 'Requirements'],
    ['The council must give its report by 31 March.', 'Council'],
    ['Employers have a duty to assess the noise.', 'Employers'],
    ['Acme Ltd ("Supplier") will deliver the website.', 'Supplier'],
    ['A business has 30 days to register.', 'Business'],
    ['It is an offence for an employer to dismiss a worker.', 'Employer'],
    ['Records are to be kept for five years.', 'Requirements'],
    ['The notice must state the new rent.', 'Requirements'],
    ["You'll need to show us your passport.", 'You'],
    ['Keep him on a lead in public.', 'You'],
    ['We hope you will be happy.', undefined],
    ['Should the Photographer fall ill, she must find another.', 'Photographer'],
    ['The Landlord may end the lease upon 10 days’ notice.', 'Other time limits'],
    ['You may copy the Work. If You sue, any licence for that Work shall terminate.', undefined],
    ['If any clause shall be found void, the rest stands.', undefined],
    ['I will never stop learning.', undefined],
    ['This lease shall commence on 1 May.', undefined],
    ['In no event shall the Landlord be liable for theft.', undefined],
    ['You do not have to report it.', undefined],
  ])('%j binds %s', async (text, party) => {
    expect((await ask(text, { job: 'duties' })).sections?.[0].title).toBe(party);
  });

  test.each([
    ['must', 1],
    ['must not', 2],
  ])('under a long lead-in with %j have it %i times', async (modal, times) => {
    const lead = `Whenever the flat is left empty for a week or more in winter, the Tenant ${modal} do these things:`;
    const items = ['drain the pipes within two days of leaving;', 'give a key to the agent before leaving.'];
    const { text, sentences } = await ask(`${lead}\n\n(a) ${items[0]}\n\n(b) ${items[1]}`, { job: 'duties' });
    expect(text.split(lead)).toHaveLength(times + 1);
    expect(sentences.map(({ particulars }) => particulars.party)).toEqual(['Tenant', 'Tenant']);
    expect(sentences[1].sources.some((source) => source.text === lead)).toBe(true);
  });

  test('under "Sec. 1." are each a clause of their own', async () => {
    const text = 'Sec. 1. Hosts shall keep a log.\nSec. 2. Guests must sign it.\nSec. 3. Alarms are required.';
    const { sentences } = await ask(text, { job: 'duties' });
    expect(sentences.map(({ particulars }) => particulars.clause)).toEqual(['1', '2', '3']);
  });

  test('come with their article, their exceptions and the party that "it" is', async () => {
    const text = `NON-DISCLOSURE AGREEMENT

Article 12

1. The Recipient shall keep a record. It shall not publish that record.

2. The obligation in paragraph 1 shall not apply to a small firm.`;
    const summary = await ask(text, { job: 'duties' });
    expect(under(summary, 'Recipient').map(({ particulars }) => particulars.clause)).toEqual(['12(1)', '12(1)']);
    expect(textsOf(under(summary, 'Exceptions'))).toEqual([expect.stringContaining('a small firm')]);
    expect(summary.text).not.toContain('NON-DISCLOSURE');
  });

  test('on consecutive lines of Markdown have their own numbers', async () => {
    const bytes = Buffer.from('3.1 The Trust shall pay the grant.\n3.2 The Grantee shall keep its receipts.\n');
    const { sentences } = await ask(await readDocument({ name: 'a.md', bytes }), { job: 'duties' });
    expect(sentences.map(({ particulars }) => particulars.clause)).toEqual(['3.1', '3.2']);
  });

  test.each([
    ['Sec. 3-1. Hosts shall keep a log.\nSec. 3-2. Guests must sign it.', ['3-1', '3-2']],
    ['1. See Sec. 4.2 Payment. The Tenant shall pay the rent.', ['1']],
  ])('in %j are numbered %j', async (text, clauses) => {
    expect((await ask(text, { job: 'duties' })).sentences.map(({ particulars }) => particulars.clause)).toEqual(
      clauses,
    );
  });

  test('keep the letter of a section, and that of a heading within it', async () => {
    const bytes = Buffer.from('#### § 12c. Calls\n\n#### (a) At night\n\nA collector may not call after nine.\n');
    const { sentences } = await ask(await readDocument({ name: 'a.md', bytes }), { job: 'duties' });
    expect(sentences[0].particulars.clause).toBe('12c(a)');
  });

  test('that are cut are counted, in the text as well', async () => {
    const many = Array.from(
      { length: 11 },
      (_, i) => `${i + 1}. The Supplier shall deliver lot ${i + 1} to depot ${i}.`,
    );
    const summary = await ask(many.join('\n\n'), { job: 'duties', length: 'short' });
    expect(summary.sentences).toHaveLength(8);
    expect(summary.text).toMatch(/… and 3 more duties\.$/);
    expect(summary.notices).toEqual([{ code: 'list-cut', message: expect.stringContaining('3 more duties') }]);
  });

  test('on a subject are those alone, and the rest are counted', async () => {
    const summary = await ask(LEASE, { job: 'duties', focus: 'boiler' });
    expect(textsOf(summary.sentences)).toEqual([expect.stringContaining('repair the boiler')]);
    expect(codes(summary)).toContain('list-cut');
  });

  test('in another language are said to be missing', async () => {
    const german =
      'Der Mieter muss die Miete bis zum dritten Werktag zahlen. Der Vermieter ist für die Heizung und das Dach zuständig.';
    expect(codes(await ask(german, { job: 'duties' }))).toEqual(['language-unsupported', 'nothing-listed']);
  });
});
