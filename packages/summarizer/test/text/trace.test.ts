import { describe, expect, it } from 'vitest';
import { traceSummary } from '../../src/check/index.ts';
import { FLOOD, read } from './support.ts';

const reading = await read(FLOOD.join(' '));

describe('tracing', () => {
  it.each([
    ...FLOOD.map((sentence, index): [string, number[]] => [sentence, [index]]),
    ['The hospital moved 63 patients and twelve nurses to a school.', [3]],
    ['Ruth Okafor promised a new flood wall by next spring.', [2, 1]],
    ['An engineer said the pumps were not working on Monday night.', [4]],
    ['repairs will carry a price of $85,000,000 .', [6]],
  ])('cites and passes %j', (text, cited) => {
    const [sentence] = traceSummary(text, reading);
    expect(sentence.warnings).toEqual([]);
    expect(sentence.sources.map((source) => source.text)).toEqual(cited.map((index) => FLOOD[index]));
  });

  it.each([
    ['Mayor Ruth Miller toured the flooded streets.', 'unsupported-name', 'Mayor Ruth Miller'],
    ['Mayor Ian Okafor toured the flooded streets.', 'unsupported-name', 'Mayor Ian Okafor'],
    ['A flood forced about 2,400 people from their homes in Marlow Ferry on Thursday.', 'unsupported-name', 'Thursday'],
    ['Repairs will carry a price of $85 billion.', 'unsupported-number', '85 billion'],
    ['The hospital moved 12 patients to a school.', 'unsupported-number', '12'],
    [
      '"We will rebuild every street by spring," Okafor said.',
      'unsupported-quote',
      'We will rebuild every street by spring,',
    ],
    ['The pumps were working on Monday night, an engineer said.', 'negation-changed', 'working'],
    ['Most small shops have insurance.', 'negation-changed', 'insurance'],
    ['Volunteers never served hot meals in the railway station.', 'negation-changed', 'never'],
    ['A contractor falsified the inspection records.', 'attribution-lost', 'falsified'],
    ['The river will stay high until the weekend.', 'attribution-lost', 'stay'],
    ['The pumps were not working on Monday night.', 'attribution-lost', 'pumps were not working on Monday night'],
    ['Share your best photos with our readers.', 'weak-support', 'Share your best photos with our readers.'],
    ['The hospital served hot meals to a school on higher ground.', 'weak-support', expect.any(String)],
  ])('warns of %j', (text, code, words) => {
    const { warnings } = traceSummary(text, reading)[0];
    expect(warnings.map((warning) => [warning.code, text.slice(warning.start, warning.end)])).toContainEqual([
      code,
      words,
    ]);
  });

  it('warns when shortening gives a verb another subject', async () => {
    const rally = await read('On the steps, Ann Reed stood beside Bea Cole as she called the plan a disgrace.');
    expect(traceSummary('Ann Reed called the plan a disgrace.', rally)[0].warnings).toMatchObject([
      { code: 'weak-support' },
    ]);
    expect(traceSummary('Ann Reed stood beside Bea Cole.', rally)[0].warnings).toEqual([]);
  });

  it('cites each document that says the same, and none that denies it', async () => {
    const said = 'The bridge will reopen to traffic in June.';
    const three = await read(
      said,
      'In June the bridge will reopen to all traffic.',
      'The bridge will not reopen to traffic in June.',
    );
    expect(traceSummary(said, three)[0].sources.map(({ document }) => document)).toEqual([0, 1]);
  });

  it.each([
    ['The storm killed 12 people in the valley.', 'At least 15 people died in the storm, officials said.', '15'],
    [
      'The council put the damage at $85 million.',
      'Insurers say that the damage could reach $120 million.',
      '$120 million',
    ],
    [
      'About 2,400 residents were evacuated from the town.',
      'Some 3,000 people were evacuated from the town on Tuesday.',
      '3,000',
    ],
    [
      'The project will cost £48 million, including new piers and chargers.',
      'With the cable, which the plan leaves out, the project will cost £54 million.',
      '£54 million',
    ],
    ['The new bridge will open in 2031.', 'The new bridge is due to open in 2033.', '2033'],
    ['The storm killed 12 people in the valley.', 'The storm injured 40 people in the valley.', undefined],
    ['The storm killed 12 people in the valley.', 'The storm killed twelve people and closed 30 roads.', undefined],
    ['Revenue was $5 million in 2021.', 'Revenue was $7 million in 2022.', undefined],
    ['The council put the damage at $85 million.', 'The council will spend $3 million on sandbags.', undefined],
  ])('compares the figure of %j with %j', async (text, other, figure) => {
    const { warnings } = traceSummary(text, await read(text, { name: 'Gazette', text: other }))[0];
    const expected = {
      code: 'figures-differ',
      message: `Another source gives a different figure: ${figure}.`,
      source: { text: other },
    };
    expect(warnings).toMatchObject(figure ? [expected] : []);
  });

  it('leaves the wording and spacing of what it is given', () => {
    const texts = traceSummary(' the hospital moved 63 patients .  volunteers served  hot meals', reading).map(
      ({ text }) => text,
    );
    expect(texts).toEqual(['the hospital moved 63 patients .', 'volunteers served  hot meals']);
  });
});

it.each([
  ['The supplier has cancelled the Leeds order.', 'weak-support'],
  ['Ann knows the new barrier failed every safety test.', 'attribution-lost'],
])('holds %j to a transcript as strictly as to prose', async (text, code) => {
  const talk = await read(`Ann: The supplier has doubled its prices.
Ann: My own team has cancelled the Leeds order.
Bob: I see, and you are sure of it?
Ann: A rival firm claims the new barrier failed every safety test.
Bob: We will look into it.`);
  expect(traceSummary(text, talk)[0].warnings.map((warning) => warning.code)).toContain(code);
});
