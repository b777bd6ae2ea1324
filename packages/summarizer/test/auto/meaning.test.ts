import { describe, expect, it } from 'vitest';
import { traceSummary } from '../../src/check/index.ts';
import { CHESS, ORCHARD, read } from '../text/support.ts';
import { scriptedWriter } from './scripted-writer.ts';
import { codes, summarize } from './summarize.ts';

async function rewritten(source: string, written: string, focus: string) {
  const { writer } = scriptedWriter(() => written);
  return summarize([`${ORCHARD}\n\n${source}`], { foci: [focus], length: 'short' }, writer);
}

describe('a model may not cut', () => {
  it.each([
    [
      'a condition',
      'If the changes are made, the Trust will withdraw its objection.',
      'The Trust will withdraw its objection.',
      'objection',
    ],
    ['an exception', 'The gates opened on time, except at the north quay.', 'The gates opened on time.', 'gates'],
    ['a denial', 'It is false that the factory closed its doors.', 'The factory closed its doors.', 'factory'],
    [
      'a frame that no list knows',
      'Ann dreamed that the factory closed its doors.',
      'The factory closed its doors.',
      'factory',
    ],
    [
      'some duties',
      'Landlords must register, fit alarms, and protect the deposit.',
      'Landlords must protect the deposit.',
      'landlords',
    ],
    [
      'a past duty',
      'The court ordered the firm to pay costs and print an apology.',
      'The court ordered the firm to pay costs.',
      'court',
    ],
    ['what narrows a rule', 'The policy covers goods stored in a locked garage.', 'The policy covers goods.', 'policy'],
    ['what narrows a record', 'The town saw its worst flood in a decade.', 'The town saw its worst flood.', 'flood'],
    [
      'part of a name',
      'Troops entered the border zone of North Korea.',
      'Troops entered the border zone of Korea.',
      'troops',
    ],
    ['the time of a denial', 'The plant had no accidents last year.', 'The plant had no accidents.', 'plant'],
    [
      'the period of a figure',
      'The firm made a £5 million loss last year.',
      'The firm made a £5 million loss.',
      'firm',
    ],
    ['a phrase like a place', 'The drug reduced the tumours in mice.', 'The drug reduced the tumours.', 'drug'],
    ['a second verb', 'Police arrested the man and released him.', 'Police arrested the man.', 'police'],
    ['an adjective', 'Police found the forged passport.', 'Police found the passport.', 'police'],
    [
      'a guest',
      'We invited Ann Reed, a lawyer, two nurses and the mayor.',
      'We invited Ann Reed, two nurses and the mayor.',
      'nurses',
    ],
    ['a sign', 'The margin was −5% for the group.', 'The margin was 5% for the group.', 'margin'],
    ['a bound', 'The dose must be ≤10 mg a day.', 'The dose must be 10 mg a day.', 'dose'],
    ['a currency', 'The bank raised ¥500 million from savers.', 'The bank raised $500 million from savers.', 'bank'],
    ['a leading point', '.5 mg is the dose for a child.', '5 mg is the dose for a child.', 'dose'],
    ['a power', 'The sample held 10⁶ bacteria.', 'The sample held 106 bacteria.', 'sample'],
    ['a small word', 'Guests may leave after the speech.', 'Guests will leave before the speech.', 'guests'],
  ])('%s', async (_, source, written, focus) => {
    expect((await rewritten(source, written, focus)).text).toBe(source);
  });
});

it.each([
  ['Ann Reed, a nurse from Leeds, opened the clinic on Monday.', 'Ann Reed opened the clinic.'],
  ['Ann Reed, 45, said the clinic was full.', 'Ann Reed said the clinic was full.'],
  ['Police closed the clinic in Leeds.', 'Police closed the clinic.'],
])('a model may shorten %j', async (source, written) => {
  expect((await rewritten(source, written, 'clinic')).text).toBe(written);
});

it('says so when nothing that the model wrote is used', async () => {
  const source = 'The clinic opened its doors.';
  expect(codes(await rewritten(source, 'Zib zab zob.', 'clinic'))).toEqual(['model-unused']);
  expect(codes(await rewritten(source, source, 'clinic'))).toEqual([]);
});

describe('two statements that differ', () => {
  describe.each([
    ['outcome', 'The jury found the captain guilty of fraud.', 'The jury acquitted the captain of fraud.', 'captain'],
    ['party', 'The landlord pays for repairs to the roof.', 'The tenant pays for repairs to the roof.', 'roof'],
    ['person', 'We pay for the shipping.', 'You pay for the shipping.', 'shipping'],
    ['direction', 'Acme owes Birch the full deposit.', 'Birch owes Acme the full deposit.', 'deposit'],
    ['day', 'The hearing is on Monday at the town hall.', 'The hearing is on Tuesday at the town hall.', 'hearing'],
    ['unit', 'The dose is 5 mg a day.', 'The dose is 5 g a day.', 'dose'],
    ['currency', 'The mooring fee is £40.', 'The mooring fee is €40.', 'fee'],
    ['sign', 'The margin was 5% in May.', 'The margin was −5% in May.', 'margin'],
    ['figure', 'The lease runs for 2 years.', 'The lease runs for 999 years.', 'lease'],
    ['force', 'Staff may wear a helmet.', 'Staff must wear a helmet.', 'helmet'],
    [
      'order, at length',
      'Acme sued Brill over the patent for the folding bicycle frame sold in Europe and Asia since the war.',
      'Brill sued Acme over the patent for the folding bicycle frame sold in Europe and Asia since the war.',
      'patent',
    ],
    ['other words', 'The dose is 5 mg daily.', 'Give a daily dose of 5 ml.', 'dose'],
    ['an article', 'Few residents backed the plan.', 'A few residents backed the plan.', 'residents'],
    ['a correction', 'The launch is planned for Monday.', 'Correction: the launch has moved to Friday.', 'Monday'],
  ])('in %s', (_, one, other, focus) => {
    it.each([
      ['one document', [`${one} ${ORCHARD} ${other}`]],
      ['two', [`${ORCHARD} ${one}`, `${CHESS}\n\n${other}`]],
    ])('are both given from %s, and neither is cited for the other', async (_, texts) => {
      const { text, sentences } = await summarize(texts, { foci: [focus], length: 'short' });
      expect(text).toContain(one);
      expect(text).toContain(other);
      for (const sentence of sentences)
        for (const source of sentence.sources) expect(sentence.text).toContain(source.text);
    });
  });

  it.each([
    [`The budget is £40,000. ${ORCHARD} Correction: £14,000.`, 'budget', '£14,000'],
    ['The launch is on 3 May. Apologies, I meant 13 May. See you there.', 'launch', '13 May'],
    ['It has moved to the 19th.\n\nOn Tuesday, Ana wrote:\n> The conference is on 12 May.', 'conference', '19th'],
  ])('are both given where one corrects the other without naming it (%#)', async (text, focus, later) => {
    expect((await summarize([text], { foci: [focus], length: 'short' })).text).toContain(later);
  });

  it('are all given from five documents, without a focus', async () => {
    const days = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'];
    const { text } = await summarize(days.map((day) => `The hearing at the town hall in Leeds is on ${day}.`));
    expect(days.filter((day) => text.includes(day))).toEqual(days);
  });

  it('are counted where there is no room for them', async () => {
    const leases = Array.from({ length: 20 }, (_, i) => `The rent is £${500 + i} a month.`);
    const { sentences, notices } = await summarize(leases, { foci: ['rent'] });
    expect(notices).toEqual([
      { code: 'differences-omitted', message: expect.stringContaining(` ${20 - sentences.length} more`) },
    ]);
  });
});

it('gives conditions that hold together as one sentence, under one lead-in', async () => {
  const list =
    'The tenant may leave early if:\n(a) the rent is paid;\n(b) the keys are returned; and\n(c) notice is given.';
  const { sentences } = await summarize([`${ORCHARD}\n\n${list}`], { foci: ['keys'], length: 'short' });
  expect(sentences.map(({ text }) => text)).toEqual([
    'The tenant may leave early if: the rent is paid; the keys are returned; and notice is given.',
  ]);
  expect(sentences[0].sources.map(({ governs }) => !!governs)).toEqual([false, false, false, true]);
});

it.each([
  [
    'You must not:\n- let the children swim in the harbour',
    'Let the children swim in the harbour.',
    'attribution-lost',
  ],
  ['Exclusions:\n- damage to the roof from storms', 'Damage to the roof from storms.', 'attribution-lost'],
  ['The factory will close in June. That is false.', 'The factory will close in June.', 'attribution-lost'],
  ['Staff take leave in June, subject to approval.', 'Staff take leave in June.', 'attribution-lost'],
  ['The margin was −5% for the group.', 'The margin was 5% for the group.', 'unsupported-number'],
])('under a published method, a sentence made of %j as %j is flagged', async (source, written, code) => {
  expect(traceSummary(written, await read(source))[0].warnings).toMatchObject([{ code }]);
});

it.each([
  ['Revenue was $40 million in the first quarter.', 'Revenue was $46 million in the second quarter.', false],
  ['Revenue was $40 million in Q1.', 'Revenue was $46 million in Q2.', false],
  ['The storm killed 12 people in Honduras.', 'The storm killed 400 people in Nicaragua.', false],
  ['Hurricane Mitch killed 32 people on the coast.', 'Hurricane Gilbert killed 300 people on the coast.', false],
  ['The north quay holds 40 boats.', 'The south quay holds 25 boats.', false],
  ['He was fired on Sept. 2 by the board.', 'He was arrested on Sept. 20 by the police.', false],
  ['Room 4 holds 20 people.', 'Room 7 holds 50 people.', false],
  ['Profit was £4 million last year.', 'Profit was £6 million this year.', false],
  ['We paid £500 for the boat.', 'They paid £900 for the boat.', false],
  ['Adult tickets cost £12.', 'Tickets cost £6 for a child.', false],
  ['The flood killed 12 people in the valley.', 'The flood killed 4,000 people in the valley.', true],
  [
    'A bus crashed near the market, injuring 21 people.',
    'Their bus crashed near the market, injuring 24 people.',
    true,
  ],
  ['Police said the flood killed 12 people.', 'Doctors said the flood killed 15 people.', true],
])('the figures of %j and %j are of one thing: %j', async (one, other, isOne) => {
  const { warnings } = traceSummary(one, await read(one, other))[0];
  expect(warnings.map(({ code }) => code)).toEqual(isOne ? ['figures-differ'] : []);
});
