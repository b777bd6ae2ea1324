// The jobs as far as they go without any model.
import { createSummarizer } from 'gistlens';
import { readDocument } from 'gistlens/documents';
import { afterAll, describe, expect, test } from 'vitest';
import { codes } from '../auto/summarize.ts';
import { LEASE, MEETING, REVIEWS, THREAD } from './texts.ts';

const summarizer = await createSummarizer({ model: 'none' });
afterAll(() => summarizer.dispose());
const ask = (documents, options) => summarizer.summarize(documents, { style: 'quotes', ...options });
const under = ({ sections, sentences }, title) =>
  sentences.filter(({ section }) => sections[section].title.startsWith(title));
const textsOf = (sentences) => sentences.map(({ text }) => text);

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

describe('minutes', () => {
  test('give the standing decision, what it replaced, and each action with its owner', async () => {
    const summary = await ask(MEETING, { focus: 'What was decided, and who does what?' });
    expect(under(summary, 'Decisions').map(({ text, isReplaced }) => [text, isReplaced])).toEqual([
      ['Ana Ruiz: Then we agreed to hold the launch in the library on 19 May instead.', undefined],
      [expect.stringMatching(/^\[Replaced\] .*town hall on 12 May/), true],
    ]);
    expect(under(summary, 'Actions').map(({ particulars }) => particulars)).toEqual([
      { party: 'Ben Cole', deadline: 'by Friday' },
      { party: 'Cora' },
    ]);
    expect(textsOf(under(summary, 'Proposed'))).toEqual([expect.stringContaining('photographer')]);
    expect(summary.text).not.toMatch(/ticket price|next item|rain/);
  });

  test.each([
    ['The council approved the new library roof.', 'The council agreed to cancel the library picnic.', false],
    ['We decided to buy a printer for the office.', 'We decided to buy a network switch for the office.', false],
    ['The council approved the budget of $5,000.', 'The council approved the travel budget of $800.', false],
    ['The council approved the travel budget of $5,000.', 'The council approved the travel budget of $800.', true],
    ['The council approved the summer library picnic.', 'The council agreed to cancel the library picnic.', true],
  ])('%j is replaced by %j: %s', async (first, second, isReplaced) => {
    const { sentences } = await ask(`${first}\n\n${second}`, { job: 'minutes' });
    expect(sentences.map((each) => !!each.isReplaced)).toEqual([false, isReplaced]);
  });

  const CHAT = ['Ana: I hope that you are all well.', 'Ben: I am, thank you.', 'Ana: I think that we can begin.'];
  const minuted = async (lines) => ask([...CHAT, ...lines, 'Ben: I like that.'].join('\n'), { job: 'minutes' });

  test.each([
    [['Ana: Should we hire a contractor?', "Ben: No, we won't hire a contractor."], /^Ana: Should.* Ben: No, we/],
    [['Ana: I propose that we freeze the features.', 'Ben: Sounds good.'], /^Ana: I propose.* Ben: Sounds good\.$/],
    [["Ana: We're not going to renew the phone contract."], /not going to renew/],
  ])('take %j for a decision', async (lines, decision) => {
    expect(textsOf(under(await minuted(lines), 'Decisions'))).toEqual([expect.stringMatching(decision)]);
  });

  test.each([
    [["Ana: I'll tell the customers about the date tomorrow."], 'Ana', 'tomorrow'],
    [['Ana: I can write the migration script.', "Ana: I'll have it done by Friday."], 'Ana', 'by Friday'],
    [['Ana: Who is booking the hotel?', "Ben: I'll book it by Friday."], 'Ben', 'by Friday'],
    [['Ana: Ben, please book the large hall.', 'Ben: Will do, by Monday.'], 'Ben', 'by Monday'],
    [['Ana: Dave is responsible for the invitations. He needs to send them by 10 May.'], 'Dave', 'by 10 May'],
  ])('take %j for one task', async (lines, party, deadline) => {
    expect(under(await minuted(lines), 'Actions').map(({ particulars }) => particulars)).toEqual([{ party, deadline }]);
  });

  test.each([
    [['Ben: We agreed to launch in Germany first.', 'Ana: Scratch that. We launch in Spain first.'], '[Replaced] Ben'],
    [['Ben: On Monday we said the plan would be $20.', "Ana: It's decided, the plan is $25."], '[Replaced] Ben'],
    [['Ana: We agreed to hold the demo in Berlin.', 'Ben: The demo is no longer in Berlin.'], '[Said later] Ben'],
  ])('let no decision in %j stand unmarked', async (lines, opening) => {
    const [first, second] = textsOf(under(await minuted(lines), 'Decisions'));
    expect([first.slice(0, 4), second.slice(0, opening.length)]).toEqual(['Ana:', opening]);
  });

  test.each([
    [["Ana: Let's charge 150 euros for a ticket.", 'Ben: Fine, 180.'], /150.*\n- \[Said later\] Ben: Fine, 180/],
    [
      ["Ana: We'll go with Vodafone for the phones.", "Ben: Forget Vodafone, we'll go with BT."],
      /BT\.\n- \[Replaced\] Ana/,
    ],
    [
      ['Ana: We should open on Saturdays again.', 'Ana: Everyone okay with that?', 'Ben: Yes.'],
      /^Decisions\n.*Saturdays.*Yes/,
    ],
    [['Ana: Ben, ring the printers tomorrow, would you?', 'Ben: No problem.'], /^Actions\n.*ring the printers/],
  ])('give the last word of %j', async (lines, text) => {
    expect((await minuted(lines)).text).toMatch(text);
  });

  test('strike out only the decision that is named, and doubt none for a later one', async () => {
    const { text } = await minuted([
      "Ana: Let's go with Lisbon for the offsite.",
      'Ben: We agreed to ship the app on 9 May.',
      'Ben: We agreed to start the party at 6pm.',
      "Ana: Scrap Lisbon, we'll hold it in Brighton instead.",
    ]);
    expect(text.match(/^- \[.*/gm)).toEqual(["- [Replaced] Ana: Let's go with Lisbon for the offsite."]);
  });

  test('give a seconded motion with its count, and a checklist as tasks', async () => {
    const markdown = `# Minutes

Chen moved to accept the bid from Apex Roofing. Seconded by Feld. Motion carried 3-1.

## To do

- [ ] Lou: rewrite the welcome letter`;
    const summary = await ask(await readDocument({ name: 'a.md', bytes: Buffer.from(markdown) }), { job: 'minutes' });
    expect(summary.text).toBe(`Decisions
- Chen moved to accept the bid from Apex Roofing. Seconded by Feld. Motion carried 3-1.

Actions
- ☐ Lou: rewrite the welcome letter`);
    expect(summary.sentences[1].particulars.party).toBe('Lou');
  });

  test('that are written give what was dropped, moved and left open', async () => {
    const text = `In April the committee had decided to sink a borehole.
It was agreed not to go ahead with the borehole and to connect to the mains.
The open day was moved from 14 July to 21 July. Beehives were discussed, and no decision was taken.`;
    expect((await ask(text, { job: 'minutes' })).text).toBe(`Decisions
- It was agreed not to go ahead with the borehole and to connect to the mains.
- [Replaced] In April the committee had decided to sink a borehole.
- The open day was moved from 14 July to 21 July.

Proposed, and not seen to be settled
- Beehives were discussed, and no decision was taken.`);
  });

  test('take no verb for the owner of a task', async () => {
    const text =
      'Minutes\n\n- Called to Order: 8:08pm\n- Objected to the use of the term\n- Derek to book the large hall';
    expect(textsOf((await ask(text, { job: 'minutes' })).sentences)).toEqual(['Derek to book the large hall']);
  });

  test('take no refusal for a task', async () => {
    const talk = `${MEETING}\nAna Ruiz: Can you book the large hall for Monday?\nBen Cole: Certainly not.\nBen Cole: I will not write the audit report.`;
    expect(textsOf(under(await ask(talk, { job: 'minutes' }), 'Actions')).join()).not.toMatch(/large hall|audit/);
  });

  test('in Markdown give each labelled item whole, with its owner, and no speaker the next item', async () => {
    const markdown = `# Minutes

- Hiring
    - Carol: We need two more people, and I think that we can find them.
    - Josh: I have the list, and we can use it.
    - Carol: I would like that, if you can.
    - **Action items**:
        - Josh to draft the advert
- The schedule is hard to keep
    - Josh: I think that we meet too often.

## Decisions

- The office stays open.
- Fridays are free of meetings.

## Action items

- Kate - Move the handbook to the wiki. DONE
- @omar
    - post the notes`;
    const summary = await ask(await readDocument({ name: 'a.md', bytes: Buffer.from(markdown) }), { job: 'minutes' });
    expect(textsOf(under(summary, 'Decisions'))).toEqual(['The office stays open.', 'Fridays are free of meetings.']);
    expect(under(summary, 'Actions').map(({ text, particulars }) => [text, particulars.party])).toEqual([
      ['Josh to draft the advert', 'Josh'],
      ['Kate - Move the handbook to the wiki. DONE', 'Kate'],
      ['@omar: post the notes', '@omar'],
    ]);
  });

  test('of a long talk keep remarks apart from tasks, and say that decisions may be missing', async () => {
    const chat = Array.from({ length: 130 }, (_, i) => `${['Ana', 'Ben'][i % 2]}: I think that you saw lot ${i}.`);
    const early = [
      "Ana: I'll give it a two.",
      "Ben: I'll plug in the projector.",
      "Ana: I'll send the survey by Friday.",
    ];
    const summary = await ask([...early, ...chat, "Ben: I'll draft the budget."].join('\n'), { job: 'minutes' });
    expect(textsOf(under(summary, 'Actions'))).toEqual([early[2], "Ben: I'll draft the budget."]);
    expect(textsOf(under(summary, 'Said in passing'))).toEqual([early[1]]);
    expect(codes(summary)).toEqual(['focus-uncertain']);
  });

  test('leave out a contract beside the meeting, and say so', async () => {
    const summary = await ask([LEASE, MEETING], { job: 'minutes' });
    expect(summary.text).not.toContain('Tenant');
    expect(summary.notices).toEqual([expect.objectContaining({ code: 'list-cut', document: 0 })]);
  });

  test('give a motion with its vote, and take two like votes for two decisions', async () => {
    const text = `Minutes of the parish council

Cole moved to repaint the bandstand in green. The motion carried.

Vale moved to repaint the boathouse in white. The motion failed.`;
    const summary = await ask(text, { job: 'minutes' });
    expect(summary.text).toMatch(/^Decisions\n.*bandstand.*\n?.*carried.*\n.*boathouse.*\n?.*failed\.$/);
    expect(summary.text).not.toContain('Replaced');
  });
});

describe('a thread', () => {
  const [newest, second, first] = THREAD.split('\n\n-----Original Message-----\n');
  test.each([
    ['as one reply over the others', [THREAD]],
    ['as a file that runs forward', [[first, second, newest].join('\n\n')]],
    ['as files in any order', [second, newest, first]],
    ['with its quoted copies', [first, THREAD]],
  ])('%s gives the latest date, and marks only what that replaced', async (_, documents) => {
    const summary = await ask(documents, { focus: 'When is the tender due?' });
    expect(summary.job).toBe('latest');
    expect(summary.text).toMatch(
      /^Last message: Ben Cole.*\n.*\n\nLatest: Ana Ruiz, Wednesday, March 5, 2025 4:00 PM\n.*now due on 21 March/,
    );
    expect(textsOf(summary.sentences.filter(({ isReplaced }) => isReplaced))).toEqual([
      expect.stringContaining('due on 14 March'),
    ]);
  });

  test('gives its last word, though that names nothing', async () => {
    const last = first
      .replace('Monday, March 3', 'Friday, March 7')
      .replace(/The tender.*/, 'All done, and it went well.');
    const { sections, sentences } = await ask([first, last], { focus: 'When is the tender due?' });
    expect([sections[0].title, sentences[0].text]).toEqual([
      expect.stringContaining('March 7'),
      'All done, and it went well.',
    ]);
  });

  const mail = (from, clock, text) => `From: ${from}\nDate: 3 March 2025 ${clock}\nSubject: Delivery\n\n${text}`;
  test.each([
    'The delivery cannot be on 20 March.',
    'The delivery invoice is due on 30 April.',
    'Cancelled.',
    'It is off, the owner has sold',
  ])('%j is given first, and strikes nothing out', async (reply) => {
    const { text } = await ask([mail('Ann', '10:00', 'The delivery is on 14 March.'), mail('Bob', '12:00', reply)], {
      focus: 'When is the delivery?',
    });
    expect([text.split('\n')[1], text.includes('Replaced')]).toEqual([`- ${reply}`, false]);
  });

  test('may return to its first plan on the same day', async () => {
    const [first, second] = [14, 20].map((day) => `The delivery is on ${day} March.`);
    const documents = [mail('Ann', '10:00', first), mail('Bob', '12:00', second), mail('Ann', '16:00', first)];
    expect((await ask(documents, { focus: 'When is the delivery?' })).sentences[0].text).toBe(first);
  });

  test('lets a change that was taken back replace nothing', async () => {
    const texts = ['The delivery is on 14 March.', 'The delivery is now on 20 March.', 'Please ignore my last note.'];
    const documents = texts.map((text, at) => mail('Ann', `1${at}:00`, text));
    const { text } = await ask(documents, { focus: 'When is the delivery?' });
    expect(text.match(/^- .*/gm)).toEqual([`- ${texts[2]}`, `- [Perhaps replaced] ${texts[1]}`, `- ${texts[0]}`]);
  });

  test.each([
    ['The flight leaves on 07.04.2025.', 'The flight now leaves on 7 April.', []],
    ['My flight lands at 3pm.', 'My flight lands at 7pm.', []],
    [
      'The chairs come on 12 March. Invoice 72 is due on 30 April.',
      'The chairs are delayed until 2 April.',
      ['chairs'],
    ],
  ])('after %j, %j marks %j whatever is asked', async (first, second, marked) => {
    const documents = [mail('Ann', '10:00', first), mail('Bob', '12:00', second)];
    const { text } = await ask(documents, { focus: 'invoice flight chairs', job: 'latest' });
    expect(text.match(/(?<=replaced\] \w+ )\w+/gi) ?? []).toEqual(marked);
  });

  test('says that it was called off, whatever is asked', async () => {
    const texts = ['Entry to the fair costs £20.', 'The whole thing is called off.', 'Has anyone seen my blue bottle?'];
    const documents = texts.map((text, at) => mail('Ann', `1${at}:00`, text));
    expect((await ask(documents, { focus: 'What does entry cost?' })).text).toContain('called off');
  });

  test('gives quoted words to their writer, and not to the sender of the reply', async () => {
    const eml = `From: Ben Cole <ben@example.org>\nDate: Tue, 4 Mar 2025 10:00:00 +0000\nSubject: Re: Tender\n
On Mon, 3 Mar 2025, Ana Ruiz wrote:\n> The tender is due on 14 March.\n\nThe tender is now due on 21 March.\n`;
    const document = await readDocument({ name: 'a.eml', bytes: Buffer.from(eml) });
    const focus = 'When is the tender due?';
    expect(textsOf((await ask(document, { focus })).sentences)).toEqual([
      'The tender is now due on 21 March.',
      '[Replaced] [Quoted] The tender is due on 14 March.',
    ]);
    expect((await ask(document, { focus: '14 March', job: 'answer' })).text).toMatch(
      /Ana Ruiz wrote: The tender is due/,
    );
  });

  test('lets no question or proposal replace a date', async () => {
    const text =
      'Could the tender be due on 28 March instead?\n\nOn Tuesday, Ana wrote:\n> The tender is due on 14 March.';
    const summary = await ask(text, { focus: 'When is the tender due?' });
    expect(summary.text).toMatch(/28 March[\s\S]*14 March/);
    expect(summary.text).not.toContain('Replaced');
  });
});

describe('an outline', () => {
  const PLACES = 'harbour mill forest bridge tower market chapel quarry island castle'.split(' ');
  const story = PLACES.map(
    (place) =>
      `Mara reached the ${place} late in the day, and searched the ${place} for her brother. The keeper of the ${place} had seen nobody pass for many weeks. She slept badly near the ${place} and left before dawn.`,
  );

  test('has each fifth of a story, with more to open', async () => {
    const text = story.join('\n\n');
    const { job, sections, sentences } = await ask(text, { focus: 'What is the plot of the story?' });
    expect([job, sections.map(({ title }) => title)]).toEqual([
      'outline',
      ['Opening', 'Early on', 'Middle', 'Later', 'Ending'],
    ]);
    expect(new Set(sentences.map(({ sources }) => Math.floor((5 * sources[0].start) / text.length))).size).toBe(5);
    for (const { more } of sections)
      expect(textsOf(more).filter((each) => !textsOf(sentences).includes(each))).not.toEqual([]);
  });

  test('of a story has its last word', async () => {
    const last = 'He had been at home in bed the whole time.';
    expect(textsOf((await ask([...story, last].join('\n\n'), { job: 'outline' })).sentences).at(-1)).toBe(last);
  });

  test('of a paper has its abstract whole and each limit that it admits, and quotes no heading', async () => {
    const abstract = [
      'Little is known of how hedges shelter the birds that nest in them during cold springs on open farmland.',
      'We compared forty hedges on twelve farms over three springs, and counted the nests in each of them weekly.',
      'We found that tall hedges held twice as many nests as low ones did, whatever the crop beside them was.',
      'Farmers could help birds by cutting their hedges less often than they now do.',
    ];
    const limits = ['First, all the farms lay in one valley.', 'Second, one observer did the counting.'];
    const text = [
      `Background\n\n${abstract.join(' ')}`,
      ...['Introduction', 'Methods', 'Results'].map((title, at) => `${title}\n\n${story[at]} ${story[at + 4]}`),
      `Discussion\n\n${story[8]}\n\nThis study has some limitations. ${limits.join(' ')}`,
    ].join('\n\n');
    const summary = await ask(text, { job: 'outline' });
    expect(textsOf(under(summary, 'Abstract'))).toEqual(abstract);
    expect(textsOf(under(summary, 'Discussion'))).toEqual(expect.arrayContaining(limits));
    expect(summary.text).not.toMatch(/^- (?:Background|Methods|Results)$|some limitations/m);
  });

  test('passes over no section for being brief', async () => {
    const brief = '## Verdict\n\nThe brother was found alive on the far island.';
    const text = ['Search', 'Doubt', 'Return'].map((title, at) => `## ${title}\n\n${story[at]}`).join('\n\n');
    expect((await ask(`${text}\n\n${brief}`, { job: 'outline' })).text).toMatch(/Verdict\n- The brother was found/);
  });

  test('follows the headings, and passes the references by', async () => {
    const titles = ['Background', 'Survey', 'Findings', 'References'];
    const text = titles.map((title, at) => `## ${title}\n\n${story[at]} ${story[at + 4]}`).join('\n\n');
    expect((await ask(text, { job: 'outline' })).sections.map(({ title }) => title)).toEqual(titles.slice(0, 3));
  });
});

test('a theme counts each review once, and cites all that it counts', async () => {
  const reviews = [
    'The battery drains fast. That battery drains overnight.',
    'My battery drains quickly.',
    'Its battery drains.',
    'Nice screen.',
    'Good keys.',
  ];
  const summary = await ask(reviews, { job: 'themes' });
  expect(summary.sections).toEqual([{ title: expect.stringMatching(/^Battery.*: 3 of 5 mention it$/), count: 3 }]);
  expect(summary.sentences[0].sources.map(({ document }) => document).sort()).toEqual([0, 1, 2]);
  expect(codes(summary)).toEqual(['checker-missing']);
});

const COMMENTS = Array.from({ length: 12 }, (_, i) => (i < 3 ? `The battery drains in ${i + 2} hours.` : `Lot ${i}.`));
test.each([
  ['a.txt', COMMENTS.join('\n')],
  ['b.txt', COMMENTS.map((text) => `★★☆☆☆ Mark\n${text}`).join('\r\n\r\n')],
  ['a.md', COMMENTS.map((text) => `- ${text}`).join('\n')],
  ['a.csv', ['id,stars,date,review', ...COMMENTS.map((text, i) => `${i},2,2026-03-1${i % 10},${text}`)].join('\n')],
])('each line of %s is a review, and only its words make themes', async (name, text) => {
  const { sections, sentences } = await ask(await readDocument({ name, bytes: Buffer.from(text) }), {
    focus: 'What are the common themes?',
  });
  expect(sections.map(({ title }) => title)).toContainEqual(expect.stringMatching(/^Battery.*: 3 of 12 mention it$/));
  expect(textsOf(sentences).join()).not.toContain('stars');
});

test('disputes set figures for one thing side by side, and not those of two places', async () => {
  const documents = [
    {
      name: 'Post',
      text: 'The flood killed 12 people in Marlow. The flood killed 3 people in Henley. The bridge is closed.',
    },
    { name: 'Herald', text: 'The flood killed 15 people in Marlow. The bridge is closed.' },
  ];
  const summary = await ask(documents, { focus: 'Where do the reports disagree?' });
  expect(summary.text).toBe(`Figures differ (killed, Marlow): 12 / 15
- [Post] The flood killed 12 people in Marlow.
- [Herald] The flood killed 15 people in Marlow.`);
});

test('disputes include what a source says to be denied, and no request that was', async () => {
  const documents = ['The mayor denied that the bridge was unsafe.', 'The permit was denied. The bridge is old.'];
  expect((await ask(documents, { job: 'disputes' })).text).toBe(`Denied or disputed\n- [Document 1] ${documents[0]}`);
});

describe('compare', () => {
  const differing = ({ text, differing }) => differing.map(({ start, end }) => text.slice(start, end)).join('|');
  test.each([
    ['a figure', '£950', '£1,050', '950', '1,050'],
    ['a currency', '£950', '€950', '£', '€'],
    ['a party', 'The Landlord will', 'The Tenant will', 'Landlord', 'Tenant'],
    ['a negation', 'may inspect', 'may not inspect', '', 'not'],
    ['a lead-in', 'must not:', 'may:', 'must not', 'may'],
  ])('reports %s, with the words that differ', async (_, from, to, old, now) => {
    const { sentences } = await summarizer.compare(LEASE, LEASE.replace(from, to));
    expect(sentences.map(({ change }) => [change.kind, differing(change.before), differing(change.after)])).toEqual([
      ['altered', old, now],
    ]);
    expect(sentences[0].sources.filter(({ governs }) => !governs).map(({ document }) => document)).toEqual([1, 0]);
  });

  test('takes moved, renumbered, wrapped and retyped text for no change', async () => {
    const [rent, repairs, general] = LEASE.split(/\n\n(?=\d\. )/);
    const moved = [repairs.replace(/^2/gm, '1'), rent.replace(/^1/gm, '2'), general].join('\n\n');
    const retyped = moved
      .replace(/ (?=the fifth|within|the law)/g, '\n')
      .replace('"Premises"', '“Premises”')
      .replaceAll('\n', '\r\n');
    const summary = await summarizer.compare(LEASE, retyped);
    expect([summary.text, codes(summary)]).toEqual(['', ['nothing-listed']]);
  });

  test('takes no mark that wrapping moves to the start of a line, nor a paragraph moved over a list, for a change', async () => {
    const [grant, aim] = [
      'You may use the work in any way (i) in all lands, (ii) for all time, and (iii) for any end.',
      'For these reasons the owner gives the work away.',
    ];
    const clauses = '1. The owner keeps no right in it.\n\n2. The owner gives no warranty.';
    const after = [aim, grant.replace(' (i)', '\n(i)'), 'These are the rules that apply.', clauses];
    const before = [grant, 'These are the rules that apply.', aim, clauses];
    expect((await summarizer.compare(before.join('\n\n'), after.join('\n\n'))).text).toBe('');
  });

  const swapped = (frame) => [frame('Keep a dog.', 'Sublet a room.'), frame('Sublet a room.', 'Keep a dog.')];
  test.each([
    ['2.5 mg twice a day.', '7.5 mg twice a day.'],
    ['12.03.26 at noon', '19.04.27 at noon'],
    ['Choose option (a) today.', 'Choose option (b) today.'],
    ["Cut it to 6' in length.", 'Cut it to 6" in length.'],
    ['The balance is USD-500.', 'The balance is USD 500.'],
    ['and', 'or'].map((joint) => `We may end it if:\n(a) the rent is late; ${joint}\n(b) notice was given.`),
    swapped((a, b) => `The tenant may do the following.\n\n- ${a}\n\nThe tenant may not do the following.\n\n- ${b}`),
    swapped((a, b) => `# Landlord\n\n${a}\n\n# Tenant\n\n${b}`),
  ])('tells %j from %j', async (before, after) => {
    const kinds = (await summarizer.compare(before, after)).sentences.map(({ change }) => change.kind);
    expect(kinds).toContain('altered');
  });

  test('sees an item that passes from one list to its opposite', async () => {
    const lists = (may, mayNot) => `Guests may:\n- ${may.join('\n- ')}\n\nGuests may not:\n- ${mayNot.join('\n- ')}`;
    const { text } = await summarizer.compare(
      lists(['swim in the lake', 'light a fire'], ['bring a dog']),
      lists(['swim in the lake'], ['bring a dog', 'light a fire']),
    );
    expect(text).toBe('- Altered (with “not”). Now: Guests may not: light a fire Before: Guests may: light a fire');
  });

  test('puts the weightiest first, and says what was added and removed', async () => {
    const revised = `${LEASE.replace('the flat at', 'the apartment at').replace('48', '96').replace('3.3 The Landlord may inspect the Premises.\n\n', '')}\n\n3.5 Bicycles go in the shed.`;
    const { sentences } = await summarizer.compare(LEASE, revised);
    expect(sentences[0].text).toMatch(/^Altered in 2\.1 \(“48” to “96”\)/);
    expect(sentences.map(({ change }) => change.kind).sort()).toEqual(['added', 'altered', 'altered', 'removed']);
  });

  test.each([
    ['terms-new.txt', 'terms-old.txt'],
    ['terms_2026.txt', 'terms_2025.txt'],
    ['v10.txt', 'v9.txt'],
  ])('asked in words, takes %s for newer than %s, and says so', async (newer, older) => {
    const documents = [
      { name: newer, text: LEASE.replace('48', '96') },
      { name: older, text: LEASE },
    ];
    const [title, change] = (await ask(documents, { focus: 'What changed?' })).text.split('\n');
    expect([title, change]).toEqual([`From ${older} to ${newer}`, expect.stringContaining('“48” to “96”')]);
    expect((await summarizer.compare(...documents)).text).toContain('“96” to “48”');
  });

  test('is what "What changed?" asks of two versions among other documents', async () => {
    const summary = await ask([LEASE, MEETING, LEASE.replace('48', '96')], { focus: 'What changed?' });
    expect([summary.job, summary.sentences.length, summary.notices[0].document]).toEqual(['changes', 1, 1]);
  });
});

test('a heading that opens its paragraph finds what follows it, and an exception comes with its rule', async () => {
  const terms = `Ending your membership. Give us a month of notice in the app.

If you leave early, you owe half of the rest. We waive this if you lose your job.

Lockers are emptied every night.`;
  expect((await ask(terms, { focus: 'membership' })).text).toBe('Give us a month of notice in the app.');
  expect((await ask(terms, { focus: 'job' })).text).toMatch(/^If you leave early.* We waive this/);
});

test('a question for a time is not answered by a statement without one', async () => {
  const text = 'The meeting started with a song. The meeting was opened at 7:30.';
  expect((await ask(text, { focus: 'What time did the meeting start?', job: 'fact' })).text).toContain('7:30');
});

test('a follow-up gets its answer though an earlier turn gave that too', async () => {
  const text =
    'Staff get twenty days of holiday. Unused holiday is carried into the next year. A card is carried each year.';
  const earlier = [await ask(text, { focus: 'unused holiday' })];
  expect(earlier[0].text).toContain('next year');
  expect((await ask(text, { focus: 'and is it carried to next year?', earlier })).text).toContain('Unused holiday');
});

test('a follow-up that names nothing is read with the question before it', async () => {
  const text = `Parking permits are sold at the town hall. A parking permit costs £40 a year.

The library opens at nine. It has many books on local history. It has a reading room. Its roof is new.

Fishing licences are sold at the harbour office. A fishing licence costs £15 a year.`;
  for (const [first, price, other] of [
    ['Where are fishing licences sold?', '£15', '£40'],
    ['Where are parking permits sold?', '£40', '£15'],
  ]) {
    const earlier = [await ask(text, { focus: first, length: 'short' })];
    const { text: answer, relevance } = await ask(text, { focus: 'and what does it cost?', earlier });
    const scoreOf = (words) => relevance.find(({ start, end }) => text.slice(start, end).includes(words))?.score ?? 0;
    expect(answer).toContain(price);
    expect(scoreOf(price)).toBeGreaterThan(scoreOf(other));
  }
});

test.each([
  [[LEASE], ['duties']],
  [
    [LEASE, LEASE.replace('48', '96')],
    ['changes', 'duties'],
  ],
  [[MEETING], ['minutes']],
  [[THREAD], ['latest']],
  [REVIEWS, ['themes']],
])('the jobs that suit are offered, each with a focus that asks for it: %#', async (documents, jobs) => {
  const offers = await summarizer.suggestJobs(documents);
  expect(offers.map(({ job }) => job)).toEqual(jobs);
  for (const { job, focus } of offers) expect((await ask(documents, { focus })).job).toBe(job);
});

test('a keyword, limits in tokens and the job "answer" all give a plain summary', async () => {
  const focus = 'What do I have to do, and by when?';
  for (const options of [{ focus: 'rent' }, { focus, maxTokens: 60 }, { focus, job: 'answer' }])
    expect(await ask(LEASE, options)).toMatchObject({ job: 'answer', focus: [options.focus] });
});

test.each([
  [LEASE, { job: 'sums' }, 'option-invalid'],
  [LEASE, { job: 'duties', focus: ['rent', 'dog'] }, 'option-invalid'],
  [LEASE, { job: 'fact' }, 'option-invalid'],
  [LEASE, { focus: 'rent', earlier: ['What is the rent?'] }, 'option-invalid'],
  [LEASE, { job: 'changes' }, 'input-invalid'],
])('what cannot be done is refused: %#', (documents, options, code) =>
  expect(ask(documents, options)).rejects.toMatchObject({ code }),
);

test.each(['duties', 'minutes', 'latest', 'outline', 'themes', 'disputes', 'changes', 'fact'])(
  '%s takes blank and odd documents, and cites exactly',
  async (job) => {
    const documents = ['', `${THREAD}\n\n${LEASE}\n\n${MEETING}\n\n| a | b |\n|---|---|\n| must | 😀 |`];
    const { sentences } = await ask(documents, { job, focus: job === 'fact' ? 'rent' : undefined });
    for (const { document, start, end, text } of sentences.flatMap(({ sources }) => sources))
      expect(documents[document].slice(start, end)).toBe(text);
    expect(sentences.length > 0).toBe(job !== 'disputes');
  },
);
