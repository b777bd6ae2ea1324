import { readDocument } from 'gistlens/documents';
import { describe, expect, test } from 'vitest';
import { codes } from '../auto/summarize.ts';
import { ask, textsOf, under } from './ask.ts';
import { LEASE, MEETING } from './texts.ts';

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

  test.each([
    ['We agreed to use Vodafone for the phones at £30.', 'Last month we agreed to use Orange instead of Vodafone.'],
    ['We agreed to send the invoices on Monday.', 'We agreed to hold the picnic on Tuesday instead of Monday.'],
    ['We agreed to print the Annual report.', 'We agreed to drop Ann from the rota.'],
    ['We agreed to repaint the village hall.', "I'll handle it by Friday."],
    ['We agreed to repaint the village hall.', "Don't forget that. The paint is in the shed."],
    ["The board approved last year's accounts.", 'I see.'],
  ])('let %j stand after %j', async (first, second) => {
    const summary = await minuted([`Ana: ${first}`, `Ben: ${second}`]);
    expect(textsOf(under(summary, 'Decisions'))[0]).toBe(`Ana: ${first}`);
  });

  test('give no task to the weather, or to nobody', async () => {
    const text = 'Rain is going to delay the roof work. Nobody volunteered to run the cake stall.';
    expect((await ask(text, { job: 'minutes' })).text).not.toContain('Actions');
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
