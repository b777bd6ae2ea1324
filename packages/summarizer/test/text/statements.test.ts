import { describe, expect, it } from 'vitest';
import { sourcesOf } from '../../src/text/reading.ts';
import { read } from './support.ts';

const statements = async (text: string) =>
  (await read(text)).sentences.filter(({ kind }) => kind === 'prose' || kind === 'table').map(({ text }) => text);

const cases = (rows: [string, string, string[]][]) =>
  it.each(rows)('%s', async (_, text, expected) => {
    expect(await statements(text)).toEqual(expected);
    expect(await statements(text.replaceAll('\n', '\r\n'))).toEqual(expected);
  });

describe('an item', () =>
  cases([
    [
      'has its lead-in, and the text after the list has not',
      'Advice for parents.\n\nDo not:\n- give ibuprofen. Use paracetamol.\n- Cover the child\n\nCall a doctor.',
      [
        'Advice for parents.',
        'Do not: give ibuprofen.',
        'Do not: give ibuprofen. Use paracetamol.',
        'Do not: … Cover the child',
        'Call a doctor.',
      ],
    ],
    [
      'has every lead-in above it, and the exception that closes its list',
      'The Tenant shall not:\n(a) smoke;\n(b) alter the flat by:\n(i) painting; or\n(ii) drilling;\n(c) change the locks,\nunless the Landlord agrees.',
      [
        'The Tenant shall not: smoke; … unless the Landlord agrees.',
        'The Tenant shall not: … alter the flat by: painting; or … unless the Landlord agrees.',
        'The Tenant shall not: … alter the flat by: … drilling; unless the Landlord agrees.',
        'The Tenant shall not: … change the locks, unless the Landlord agrees.',
      ],
    ],
    [
      'has a lead-in that ends in a full stop',
      'Never do these things.\n* Open the door.\n* Leave it on.\nEnjoy your machine.',
      [
        'Never do these things.',
        'Never do these things. Open the door.',
        'Never do these things. … Leave it on.',
        'Enjoy your machine.',
      ],
    ],
    [
      'needs no bullet',
      'Do not:\n\nGive aspirin\n\nDrive after a dose\n\nCall a doctor if it lasts.',
      ['Do not: Give aspirin …', 'Do not: … Drive after a dose', 'Call a doctor if it lasts.'],
    ],
    [
      'may be marked by its indent alone',
      'The Tenant shall not:\n\n    Keep a dog.\n\n    Smoke indoors.',
      ['The Tenant shall not: Keep a dog.', 'The Tenant shall not: … Smoke indoors.'],
    ],
    [
      'is not marked by an indent that every paragraph has',
      ' He looked up and said:\n \n "We leave at dawn."\n \n The rain had stopped by then.',
      ['He looked up and said: "We leave at dawn."', 'The rain had stopped by then.'],
    ],
    [
      'keeps its lead-in after a note',
      'You must not:\n\n(a) smoke;\n\nSee the map.\n\n(b) swim.',
      ['You must not: smoke; …', 'See the map.', 'You must not: … swim.'],
    ],
    [
      'keeps it after a sentence between bullets',
      'Do not:\n- Give aspirin.\n\nIt can harm.\n\n- Use cold baths.',
      ['Do not: Give aspirin.', 'It can harm.', 'Do not: … It can harm. Use cold baths.'],
    ],
    [
      'keeps it in a list within a list, at one level',
      'Do not take it if you:\n• have any of these:\n• asthma',
      ['Do not take it if you: have any of these: asthma'],
    ],
    [
      'needs no colon',
      'Do not\nGive aspirin.\nUse cold baths.',
      ['Do not: Give aspirin.', 'Do not: Give aspirin. Use cold baths.'],
    ],
    [
      'may be crossed out',
      '❌ Give aspirin. Use cold baths.',
      ['❌ Give aspirin.', '❌ Give aspirin. Use cold baths.'],
    ],
    [
      'is not a note to an earlier line',
      'Parking is free.*\n\nBreakfast is at eight.\n\n* Not in July.',
      ['Parking is free.* Not in July.', 'Breakfast is at eight.'],
    ],
    [
      'says that its box is not ticked',
      '[ ] The lift is safe.\n[x] The stairs are lit.',
      ['[Not ticked] [ ] The lift is safe.', '[x] The stairs are lit.'],
    ],
    [
      'is not what the side of a box is',
      '*  The software is provided   *\n*  without any warranty.      *',
      ['The software is provided without any warranty.'],
    ],
  ]));

describe('a heading', () =>
  cases([
    [
      'governs its section when it reverses it',
      'What is not covered\n\nDamage from floods.\n\nWhat is covered\n\nFire.',
      ['What is not covered', 'What is not covered: Damage from floods.', 'What is covered', 'Fire.'],
    ],
    [
      'governs past a list and a lesser heading',
      '## Not covered\n\n- Floods\n\n### Crime\n\nTheft from a car.',
      ['Not covered: Floods', 'Not covered: Theft from a car.'],
    ],
    [
      'in capitals stands over others',
      'EXCLUSIONS\n\nWater damage\n\nLoss by flood.',
      ['EXCLUSIONS', 'EXCLUSIONS: Water damage', 'EXCLUSIONS: Loss by flood.'],
    ],
    [
      'tells a series apart',
      '# Plan A\n\nRotate the tyres.\n\n# Plan B\n\nChange the oil.',
      ['Plan A: Rotate the tyres.', 'Plan B: Change the oil.'],
    ],
    [
      'tells two variants apart',
      '# Adults\n\nTake two tablets every four hours.\n\n# Children\n\nTake half a tablet every six hours.',
      ['Adults: Take two tablets every four hours.', 'Children: Take half a tablet every six hours.'],
    ],
  ]));

describe('a cell has its headers', () =>
  cases([
    [
      'between bars',
      'Dish | Contains | Free from\nTart | milk | peanuts\nSoup | | gluten',
      ['Dish: Tart; Contains: milk; Free from: peanuts', 'Dish: Soup; Free from: gluten'],
    ],
    [
      'in columns of spaces',
      'Account   Owed to us   Owed by us\nFerry                  £9,000\nYard      £400',
      ['Account: Ferry; Owed by us: £9,000', 'Account: Yard; Owed to us: £400'],
    ],
    [
      'past a short row and a divider',
      'Dish\tContains\tFree from\nSatay\tpeanuts\nSoups\nPea\t\tmilk',
      ['Dish: Satay; Contains: peanuts', 'Dish: Soups', 'Dish: Pea; Free from: milk'],
    ],
    [
      'and the units under them',
      'Area | Day | Night\nName | p/kWh | p/day\nWales | 27 | 19\nKent | 25 | 18',
      ['Area, Name: Wales; Day, p/kWh: 27; Night, p/day: 19', 'Area, Name: Kent; Day, p/kWh: 25; Night, p/day: 18'],
    ],
    [
      'unless the first row may be none, which is then only shown',
      'Name\tAnn Reed\nRole\tNurse',
      ['Name | Ann Reed', 'Name | Ann Reed … Role | Nurse'],
    ],
  ]));

describe('speech has its speaker', () =>
  cases([
    [
      'whatever the name',
      'ann: hi all\nDirk van der Veld: I refuse. The price is high.\nVale, Cora (she/her): I will pay.\n李明: I agree with you.',
      [
        'ann: hi all',
        'Dirk van der Veld: I refuse.',
        'Dirk van der Veld: The price is high.',
        'Vale, Cora (she/her): I will pay.',
        '李明: I agree with you.',
      ],
    ],
    [
      'after a time, and not at any colon',
      '[00:01:02] Ann Lee: We start now and\nthe plan is this: we go.\n[00:01:09] bob_92: I will stay here.',
      ['Ann Lee: We start now and the plan is this: we go.', 'bob_92: I will stay here.'],
    ],
    [
      'on a line of its own',
      'ANN\nI want to go.\n\nBOB\nWe can stay.\n\nANN\nI will pay.\n\nBOB\nYou may.',
      ['ANN: I want to go.', 'BOB: We can stay.', 'ANN: I will pay.', 'BOB: You may.'],
    ],
  ]));

describe('a quotation', () =>
  cases([
    [
      'has its rebuttal',
      'A leaflet says:\n\n> The water is safe. It was\n> tested.\n\nThis is untrue.',
      [
        '[Quoted] A leaflet says: The water is safe. … [Reply] This is untrue.',
        '[Quoted] A leaflet says: It was tested. [Reply] This is untrue.',
      ],
    ],
    [
      'may be an earlier message',
      'It is on Friday.\n\n-----Original Message-----\nFrom: Ann Reed\nSent: 3 May\nSubject: Party\n\nIt is on Thursday.',
      ['It is on Friday.', '[Quoted] From: Ann Reed: It is on Thursday.'],
    ],
    ['is not a threshold', 'Refer when the count is:\n> 50 per ml', ['Refer when the count is: > 50 per ml']],
    ['is not a sign', 'The limit is set.\n\n>5 mg is too much.', ['The limit is set.', '>5 mg is too much.']],
  ]));

it.each([
  [['Critics say that it causes autism. That is false.', 'The clinic opens at nine.']],
  [['"The bridge is unsafe," he said. Engineers found no evidence for that claim.', 'Work goes on.']],
  [['Can I bring a dog? No.', 'Staff may park here. This does not apply on market days.']],
  [['He wrote: "Sales are up. We are hiring. All is well."', 'Shares fell.']],
  [['Nothing in Exh. A entitles the tenant to a refund.']],
  [['Tenants may keep pets. Dogs, however, are not allowed.']],
  [['The Tenant shall not: 1. Smoke in the flat. 2. Keep a dog.']],
  [['The river may flood. In that case the road closes.', 'The school stays open.']],
  [['Do not exceed the max. dose of 2 tbsp. per day.', 'No employee of Acme Mfg. Holdings may trade.']],
  [['Nothing in Regul. 5 Abs. 2 applies.', 'The dose is .5 mg.']],
  [[`The firm is not liable ${'for loss of data, '.repeat(90)}unless it was reckless.`]],
])('keeps together %j', async (expected) => {
  expect(await statements(expected.join(' '))).toEqual(expected);
});

it('keeps lead-ins bounded, however they pile up', async () => {
  const { sentences } = await read('- item:\n  notes:\n'.repeat(400));
  expect(Math.max(...sentences.map(({ text }) => text.length))).toBeLessThan(200);
});

it('cites a span with its statement, and its governors after it', async () => {
  const reading = await read({ text: 'Do not:\n- smoke\n- swim in\nthe dock', pages: [0, 26] });
  expect(sourcesOf(reading, reading.sentences.slice(-1))).toEqual([
    {
      document: 0,
      start: 18,
      end: 34,
      text: 'swim in\nthe dock',
      statement: 'Do not: … swim in the dock',
      page: 1,
      lastPage: 2,
    },
    { document: 0, start: 0, end: 7, text: 'Do not:', page: 1, governs: true },
  ]);
});

it('keeps a date such as "Monday 6. January" whole', async () => {
  expect((await read('We ship on Monday 6. January at noon. It is late.')).sentences).toHaveLength(2);
});

it.each([
  [
    'a notice on "these Terms"',
    'These Terms are subject to arbitration, as Section 9 says.\n\n1. You pay monthly.\n\n2. We host the site.',
  ],
  [
    'a notice in a heading',
    '## Your use of the site is subject to binding arbitration in Delaware.\n\nYou pay monthly.\n\nWe host the site.',
  ],
])('%s governs no clause after it', async (_, text) => {
  expect((await read(text)).sentences.at(-1).lead).toBe('');
});

it('leaves a heading behind where numbering runs on under the next', async () => {
  const text =
    'Use Without Distribution\n\n(1) You may change it.\n\nRedistribution of Copies\n\n(2) You may pass it on.';
  expect((await read(text)).sentences.at(-1).text).not.toContain('Without');
});
