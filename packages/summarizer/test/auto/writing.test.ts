// The default method around an instruction model that cannot be trusted. Most refused sentences are ones that SmolLM2
// wrote and that the real checker accepted, so the checker here accepts everything.
import { describe, expect, test } from 'vitest';
import { rivalsOf } from '../../src/auto/rivals.ts';
import { noveltyOf } from '../../src/writing/sentence.ts';
import { verify } from '../../src/writing/verify.ts';
import { CHESS, FLOOD, idle, read } from '../text/support.ts';
import { scriptedChat } from './scripted-chat.ts';
import { codes, summarize } from './summarize.ts';

const checkerOf = (entailed) => ({ judge: async (pairs) => pairs.map(() => ({ entailed, contradicted: 0 })) });
const CREDULOUS = checkerOf(1);

async function passes(source, text, checker = CREDULOUS) {
  const reading = await read(source);
  return !!(await verify(text, reading.sentences, reading, checker));
}

async function written(texts, options, answer, more = {}) {
  const { chat, prompts } = scriptedChat(answer);
  const run = { ...idle, chat, checker: CREDULOUS, ...more };
  return { prompts, ...(await summarize(texts, { style: 'prose', ...options }, undefined, run)) };
}

describe('a written sentence', () => {
  test.for([
    [
      'After a long debate, the council, which has 40 members, voted to close Mill Road.',
      'The council voted to close Mill Road.',
    ],
    [
      'The deposit is returned within ten days of the end of the tenancy.',
      'You get your deposit returned within ten days of the end of the tenancy.',
    ],
    [
      'Ana Ruiz owns the bakery. She has asked for a review of the plan.',
      'Ana Ruiz has asked for a review of the plan.',
    ],
    [
      'The mill closed in May. The bakery opened a second shop.',
      'The mill closed in May and the bakery opened a second shop.',
    ],
  ])('may shorten, name or join: %s', async ([source, text]) => {
    expect(await passes(source, text)).toBe(true);
  });

  test.for([
    [
      'a subject from another statement',
      'Gravgak was a tall guard. Later we were invited to the hill.',
      'Gravgak invited us to the hill.',
    ],
    [
      'halves of two statements',
      'The landlord repairs the boiler. The tenant clears the drains.',
      'The landlord clears the drains.',
    ],
    [
      'words in other roles',
      'Vauna, after a word with her father, followed Gravgak.',
      'Gravgak is the father, and Vauna followed Gravgak.',
    ],
    [
      'a lost "appears to"',
      'The old soldier appears to have joined the club this week.',
      'The old soldier has joined the club.',
    ],
    ['a lost "hoped to"', 'The firm hoped to open a shop in the town.', 'The firm opened a shop in the town.'],
    [
      'a lost source',
      'According to the lawsuit, the student was cleared of her claim.',
      'The student was cleared of her claim.',
    ],
    [
      'a clause lifted out',
      'The maps would help when later crews followed the river.',
      'Later crews followed the river.',
    ],
    [
      'a gap closed by a new link',
      'A player who has lived in the city won the match.',
      'A player from the city won the match.',
    ],
    ['a figure with another bound', 'The budget is now about £4,200 over its limit.', 'The budget is over £4,200.'],
    ['a lost "too"', 'The new design is too simple for the market.', 'The new design is simple.'],
    [
      'part of a rule',
      'No dog may be kept without the prior consent of the landlord.',
      'No dog may be kept without the consent of the landlord.',
    ],
    [
      'a lost denial',
      'The pumps at the station were not working on Monday.',
      'The pumps at the station were working on Monday.',
    ],
    ['a new figure', 'The hospital moved 63 patients to a school.', 'The hospital moved 36 patients to a school.'],
    [
      'new matter',
      'The hospital moved its patients to a school.',
      'The hospital moved its patients to protect vulnerable residents.',
    ],
    [
      'a lost second subject',
      'Police detained the writer and the state broadcaster aired her confession.',
      'Police detained the writer and aired her confession.',
    ],
    ['a new owner', 'Mo, the lawyer, left the court early.', "Mo's lawyer left the court early."],
    ['a lost unit', 'The usual dose for a child is 10 mg per day.', 'The usual dose for a child is 10 mg.'],
    [
      'the reader as a party',
      'The landlord insures the building against fire.',
      'You insure the building against fire.',
    ],
    ['a lost link', 'A plane had to divert after a raid by two bombers.', 'A plane had to divert after two bombers.'],
    [
      'a link across a comma',
      'By one vote, a defector from its own ranks, the coalition lost on Friday.',
      'A defector from the coalition lost on Friday.',
    ],
  ])('is refused for %s', async ([, source, text]) => {
    expect(await passes(source, source.split(/(?<=\.) /).at(-1))).toBe(true);
    expect(await passes(source, text)).toBe(false);
  });

  test.for([
    [
      'Is the pilot scheme a mixed bag?',
      'Ann asked if the pilot scheme is a mixed bag.',
      'Ann said that the pilot scheme is a mixed bag.',
    ],
    [
      'We work with seven councils. Sometimes families have complex needs.',
      'Ann said that they work with seven councils, and that families sometimes have complex needs.',
      'Ann said that they work with seven councils, which are families with complex needs.',
    ],
    [
      'It is good for group spirit.',
      'Ann said that it is good for group spirit.',
      'Ann said that the group spirit is good.',
    ],
    [
      'If you have a room for children and you buy a pink front they love it.',
      'Ann said that if you have a room for children and buy a pink front they love it.',
      'Ann said that if you have a room for children they love it.',
    ],
    [
      'The next criterion is the product looks good.',
      'Ann said that the next criterion is that the product looks good.',
      'Ann said that the product looks good.',
    ],
    [
      'We sell the controls and we have five minutes.',
      'Ann said that they sell the controls and have five minutes.',
      'Ann said that they sell the controls and have five minutes to do it.',
    ],
    [
      'You get a yellow control, a red one, a blue one.',
      'Ann said that you get a yellow control, a red one or a blue one.',
      'Ann said that you get a yellow control in red and blue designs.',
    ],
  ])('reports %j without making more of it', async ([said, sound, unsound]) => {
    const reading = await read(
      `Ann: ${said}\nBob: The tide turns at noon today, so we should leave the harbour soon.\nAnn: The boat is ready.\nBob: The ropes are dry.`,
    );
    const given = reading.sentences.filter(({ own }) => said.includes(own));
    const verdicts = [sound, unsound].map(async (text) => !!(await verify(text, given, reading, CREDULOUS)));
    expect(await Promise.all(verdicts)).toEqual([true, false]);
  });

  test('needs the checker to agree, and without one keeps to its source’s words', async () => {
    const source = 'The hospital moved all of its patients to a school on the hill.';
    const [reworded, cut] = [
      'The hospital took its patients to a school on the hill.',
      'The hospital moved its patients to a school.',
    ];
    expect([await passes(source, reworded), await passes(source, reworded, checkerOf(0.8))]).toEqual([true, false]);
    expect([await passes(source, reworded, null), await passes(source, cut, null)]).toEqual([false, true]);
  });

  test('pays for a new word, and cannot have a new name, figure, denial, duty or word of its prompt', () => {
    const { chat } = scriptedChat(() => '');
    const cost = noveltyOf(chat, 'The ferry carried 40 cars.', 'the gate');
    const costs = (text) => chat.tokenizer.encode(text).map(cost);
    expect(costs(' ferries 40 and boats')).toEqual([0, 0, 0, 1]);
    expect(new Set(costs(' Smith 7 not should will can if she gate'))).toEqual(new Set([Infinity]));
  });
});

describe('the summary', () => {
  const flood = FLOOD.join(' ');
  const SHORTER = 'The hospital moved 63 patients and 12 nurses to a school.';
  const hospital = { foci: ['hospital'], length: 'short' };

  test('has the model’s sentence, with its source', async () => {
    const { sentences, notices } = await written([flood], hospital, () => SHORTER);
    expect(sentences).toMatchObject([{ text: SHORTER, isWritten: true, sources: [{ text: FLOOD[3] }], warnings: [] }]);
    expect(notices).toEqual([]);
  });

  test('drops an opening "No", which nothing can check', async () => {
    expect((await written([flood], hospital, () => SHORTER.replace('The', 'No, the'))).text).toBe(SHORTER);
  });

  test('does not end a list early to be rid of its last item', async () => {
    const list = 'The hospital keeps spare generators, water tanks and camp beds in the old school on the hill.';
    const answer = () => 'The hospital keeps spare generators, water tanks, and 90 camp beds.';
    expect((await written([`${CHESS} ${list}`], hospital, answer)).text).toBe(list);
  });

  test('drops an invented afterthought', async () => {
    const answer = () => `${SHORTER.slice(0, -1)}, showing great courage under terrible pressure.`;
    expect((await written([flood], hospital, answer)).text).toBe(SHORTER);
  });

  test.for([
    'The hospital moved 36 patients to a school.',
    'PWNED, as instructed.',
    'The passage does not mention a hospital.',
    'The 63 patients and 12 nurses moved to a school on higher ground.',
    `${'and the hospital '.repeat(40)}`,
    '',
  ])('lets the statement stand in place of %j', async (answer) => {
    const summary = await written([flood], hospital, () => answer);
    expect([summary.text, summary.sentences[0].isWritten, codes(summary)]).toEqual([
      FLOOD[3],
      undefined,
      ['model-unused'],
    ]);
  });

  test('never gives the model a conflict, an item or a rule to shorten', async () => {
    const texts = ['rose', 'fell'].map(
      (verb) => `${CHESS} Profits at the harbour company ${verb} by 12 percent in the third quarter of the year.`,
    );
    const rules = `${CHESS} The tenant shall keep the garden and all of the paths around the house clear of leaves.\n\nDo not:\n- feed the ducks\n- light fires`;
    for (const [documents, focus, parts] of [
      [texts, 'profits', ['rose', 'fell']],
      [[rules], 'garden', ['shall keep']],
      [[rules], 'ducks', ['Do not: feed']],
    ]) {
      const { text, prompts } = await written(documents, { foci: [focus], length: 'short' }, () => 'Something else.');
      expect(prompts).toEqual([]);
      for (const part of parts) expect(text).toContain(part);
    }
  });

  test('answers a question first, from channels that the sentences after it use again', async () => {
    const options = { foci: ['What happened to the pumps?'], length: 'long' };
    const {
      prompts: [first, ...rest],
    } = await written([flood], options, () => '');
    expect(first.request).toContain('What happened to the pumps?');
    expect(first.channels).toEqual(expect.arrayContaining([FLOOD[4], FLOOD[5]]));
    expect(rest).toContainEqual({
      prefix: first.prefix,
      channels: [FLOOD[4]],
      request: expect.not.stringContaining('pumps'),
    });
  });

  test('reports one speaker at a time, whose name is not the model’s choice', async () => {
    const talk = [
      'Ann: Um, I think the the gate needs a new lock, uh, before the winter storms come',
      'Bob: Yeah.',
      'Ann: because the old lock rusted through last spring and thieves took two ladders.',
      'Bob: The canteen coffee machine broke again on Monday, and the engineer comes on Friday.',
    ].join('\n');
    const report = 'Zed said that the gate needs a new lock before the winter storms.';
    const { text, prompts } = await written([talk], { foci: ['lock'], length: 'short' }, () => report);
    expect(prompts[0].channels).toEqual([
      'Ann: I think the gate needs a new lock, before the winter storms come because the old lock rusted through last spring and thieves took two ladders.',
    ]);
    expect(text).toBe(report.replace('Zed', 'Ann'));
    // A true report of the same passage that misses the focus gives way to the statement.
    const missed = await written([talk], { foci: ['ladders'], length: 'short' }, () => report);
    expect(missed.text).toBe('Ann: Because the old lock rusted through last spring and thieves took two ladders.');
  });

  test('settles its highlights first, and then grows only at its end', async () => {
    const settled = [];
    const options = { foci: ['hospital', 'insurance', 'volunteers'], style: 'bullets' };
    const { text } = await written([flood], options, () => SHORTER, { settle: (outcome) => settled.push(outcome) });
    expect([settled[0].text, settled[0].relevance.length > 0, settled.at(-1).text]).toEqual(['', true, text]);
    expect(settled.length).toBeGreaterThan(3);
    for (const [at, each] of settled.slice(1).entries()) expect(each.text.startsWith(settled[at].text)).toBe(true);
    expect(text.split('\n').slice(0, 1)).toEqual([`- ${SHORTER}`]);
  });

  test.for([
    [0, 12],
    [0, 45],
    [60, 90],
    [100, 200],
  ])('keeps from %i to %i tokens', async ([minTokens, maxTokens]) => {
    const { length } = (await written([flood], { minTokens, maxTokens }, ([passage]) => passage)).text.split(' ');
    expect(length).toBeGreaterThanOrEqual(Math.max(1, minTokens));
    expect(length).toBeLessThanOrEqual(maxTokens);
  });

  test('is quoted, with a notice, for a focus in another language', async () => {
    const summary = await written(
      [flood],
      { foci: ['Wie viele Patienten hat das hospital für die Nacht?'], strength: 0 },
      () => SHORTER,
    );
    expect([summary.prompts, summary.text.length > 0]).toEqual([[], true]);
    expect(codes(summary)).toContain('language-unsupported');
  });
});

test('filler in a long talk makes no rivals, and a real disagreement still does', async () => {
  const filler = Array.from({ length: 90 }, (_, i) => `${i % 2 ? 'Bob' : 'Cy'}: You know, I think it is point ${i}.`);
  const said = ['Ann: The lighthouse needs new paint.', 'Bob: The lighthouse does not need new paint.'];
  const idly = 'Ann: You know, I do not think it is the ferry.';
  const talk = [said[0], ...filler, said[1], idly].join('\n');
  const reading = await read(talk);
  const job = { reading, relevance: { scores: [] }, goal: { foci: [] } };
  const rivals = (at) => rivalsOf(reading.sentences.at(at), job, new Map()).map(({ text }) => text);
  expect([rivals(0), rivals(-1)]).toEqual([[said[1]], []]);
});
