import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CHESS, FLOOD, idle, ORCHARD } from '../text/support.ts';
import { scriptedWriter } from './scripted-writer.ts';
import { codes, summarize } from './summarize.ts';

const flood = FLOOD.join(' ');

describe('quotes', () => {
  it('are whole sentences of the documents, in order, at three lengths', async () => {
    const counts = [];
    for (const length of ['short', 'medium', 'long'] as const) {
      const { text, sentences, tokens } = await summarize([flood], { length });
      expect(text).toBe(FLOOD.filter((sentence) => text.includes(sentence)).join(' '));
      for (const sentence of sentences) expect(sentence.sources[0].text).toBe(sentence.text);
      expect(tokens).toEqual([]);
      counts.push(sentences.length);
    }
    expect(counts[0]).toBeLessThan(counts[1]);
    expect(counts[1]).toBeLessThan(counts[2]);
  });

  it('cover each focus, however short the summary, and leave other documents out', async () => {
    const summary = await summarize([ORCHARD, flood, CHESS], {
      foci: ['hospital', 'insurance', 'volunteers'],
      length: 'short',
    });
    expect(summary.text).toBe([FLOOD[3], FLOOD[6], FLOOD[9]].join(' '));
    expect(summary.coverage.map(({ share }) => share)).toEqual([0, 1, 0]);
  });

  it('cover foci whose sentences are worded alike', async () => {
    const joined = ['Ann', 'Bob'].map((name) => `${name} joined the board of the harbour trust in May.`).join(' ');
    expect((await summarize([`${ORCHARD} ${joined}`], { foci: ['Ann', 'Bob'], length: 'short' })).text).toBe(joined);
  });

  it('never set "these changes" after a sentence about something else', async () => {
    const plan = 'The trust asks for quieter piles and a winter start. These changes would cost about £700,000.';
    const text = `Dredging would disturb the seals in the sound. ${CHESS} ${plan}`;
    const summary = await summarize([text], { foci: ['cost', 'seals'], length: 'short' });
    expect(summary.text).toBe(`Dredging would disturb the seals in the sound. ${plan}`);
  });

  it('never let a "he" after an opening phrase pass for another man', async () => {
    const actor = 'The actor Sam Rowe said that he regretted asking the television show for the cut.';
    const host = 'Leo Marsh denies making it. After the story broke, he said that he had kept editorial control.';
    const summary = await summarize([`${actor} ${CHESS} ${host}`], {
      foci: ['television', 'editorial'],
      length: 'short',
    });
    expect(summary.text).toBe(`${actor} ${host}`);
  });

  it('give each of several unrelated documents a sentence', async () => {
    const { coverage } = await summarize([flood, ORCHARD, '', CHESS]);
    expect(coverage.map(({ share }) => share > 0)).toEqual([true, true, false, true]);
  });

  it('say once what two documents say, and cite both', async () => {
    const { sentences } = await summarize([flood, flood], { foci: ['hospital'], length: 'short' });
    expect(sentences.filter(({ text }) => text === FLOOD[3])).toMatchObject([
      { sources: [{ document: 0 }, { document: 1 }] },
    ]);
  });

  it.each(['😀 🦊 🌊. 🌊 🌊!', '1 2 3\n4 5 6\n'.repeat(40), '</s> <mask> <extra_id_0> '.repeat(90), 'x'.repeat(5000)])(
    'come from odd text too (%#)',
    async (text) => {
      const { sentences } = await summarize([text]);
      expect(sentences.length).toBeGreaterThan(0);
      for (const { sources } of sentences) expect(text.slice(sources[0].start, sources[0].end)).toBe(sources[0].text);
    },
  );
});

describe('a written summary', () => {
  it.each([
    [
      'keeps a sound sentence',
      'hospital',
      'The hospital moved 63 patients to a school.',
      'The hospital moved 63 patients to a school.',
    ],
    [
      'mends case and spacing',
      'Brandt',
      'mayor ruth okafor toured the streets with dr. ian brandt .',
      'Mayor Ruth Okafor toured the flooded streets with Dr. Ian Brandt.',
    ],
    [
      'puts back a dropped article',
      'hospital',
      'Hospital moved 63 patients to school.',
      'The hospital moved 63 patients to a school.',
    ],
    [
      'puts back "allegedly"',
      'contractor',
      'A contractor falsified the inspection records for the pumps.',
      'A contractor allegedly falsified the inspection records for the pumps.',
    ],
    ['puts back "not" and the speaker', 'old', 'The pumps at the old station were working.', FLOOD[4]],
    [
      'quotes in place of one without its "although"',
      'forecasters',
      'Forecasters expect the rain to ease by Thursday.',
      FLOOD[8],
    ],
    ['quotes in place of a jump between clauses', 'price', 'Repairs will carry a price of shops.', FLOOD[6]],
    ['quotes in place of a wrong figure', 'hospital', 'The hospital moved 36 patients to a school.', FLOOD[3]],
    ['quotes in place of an invention', 'hospital', 'Send us your best hospital photos today.', FLOOD[3]],
    [
      'quotes in place of a broken ending',
      'hospital',
      'The hospital moved 63 patients to a school on higher.',
      FLOOD[3],
    ],
    ['quotes in place of an unfinished sentence', 'hospital', 'The hospital moved 63 patients to', FLOOD[3]],
  ])('%s', async (_, focus, written, expected) => {
    const { sentences } = await summarize(
      [flood],
      { foci: [focus], length: 'short' },
      scriptedWriter(() => written).writer,
    );
    expect(sentences).toContainEqual(expect.objectContaining({ text: expected, warnings: [] }));
  });

  it('holds only sourced words, in whole sentences, however the model garbles its input', async () => {
    const noise = ['not', 'Zorblat', '97', '"', '(', 'said', ',', '.', 'the', '😀', 'he', 'U.S.'];
    const edits = fc.array(fc.tuple(fc.nat(25), fc.nat(4), fc.subarray(noise, { maxLength: 2 })), { maxLength: 4 });
    const property = fc.asyncProperty(edits, fc.subarray(['pumps', 'Okafor', 'rain']), async (changes, foci) => {
      const garble = (sentence: string) =>
        changes
          .reduce((words, [at, count, added]) => words.toSpliced(at, count, ...added), sentence.split(' '))
          .join(' ');
      const { sentences } = await summarize([flood], { foci }, scriptedWriter(garble).writer);
      expect(sentences.length).toBeGreaterThan(0);
      for (const { text, sources, warnings } of sentences) {
        expect(text).toMatch(/[.!?]["')]*$/);
        expect(text).not.toMatch(/Zorblat|97/);
        expect([sources.length > 0, warnings]).toEqual([true, []]);
      }
    });
    await fc.assert(property, {
      numRuns: Number(process.env.FUZZ_RUNS ?? 40),
      seed: Number(process.env.FUZZ_SEED ?? 1),
    });
  });

  it('puts back the "was" without which a victim would be the doer', async () => {
    const text = `${flood} A night guard was attacked in the empty market on Monday.`;
    const { writer } = scriptedWriter(() => 'Night guard attacked in empty market.');
    const summary = await summarize([text], { foci: ['guard'], length: 'short' }, writer);
    expect(summary.text).toBe('A night guard was attacked in the empty market.');
  });

  it('names in full a speaker whose introduction it leaves out', async () => {
    const { sentences } = await summarize(
      [flood],
      { foci: ['rebuild'], length: 'short' },
      scriptedWriter(String).writer,
    );
    const sentence = sentences.find(({ text }) => text.includes('rebuild'));
    expect(sentence?.text).toBe('"We will rebuild every street," Mayor Ruth Okafor said at the town hall.');
    expect(sentence?.sources.map(({ text }) => text)).toEqual([FLOOD[7], FLOOD[1]]);
  });

  it('names the speaker behind a "she said" that would otherwise follow someone else', async () => {
    const text = flood.replace('town hall.', 'town hall. "The library comes first," she added.');
    const { sentences } = await summarize(
      [text],
      { foci: ['library'], length: 'short' },
      scriptedWriter(String).writer,
    );
    expect(sentences.map((sentence) => sentence.text)).toEqual(['"The library comes first," Mayor Ruth Okafor added.']);
  });

  it('says who spoke in a transcript', async () => {
    const turns = [
      'Ann: Welcome to the weekly meeting of the garden club.',
      'Bob: Thanks. I will order the tulip bulbs for the north beds on Friday.',
      'Ann: Good, the roses by the gate also need pruning.',
      'Bob: The shed roof still leaks.',
    ];
    const { text } = await summarize(
      [turns.join('\n')],
      { foci: ['tulips'], length: 'short' },
      scriptedWriter(String).writer,
    );
    expect(text).toBe('Bob: I will order the tulip bulbs for the north beds on Friday.');
  });

  it('reads the same channels whatever the focus or the wrapping', async () => {
    const { writer, jobs } = scriptedWriter(String);
    const { coverage } = await summarize([flood, CHESS], { foci: ['hospital'] }, writer);
    await summarize([flood.replace(/(.{60,}?) /g, '$1\r\n'), CHESS], { foci: ['chess'] }, writer);
    expect(jobs[0].channels.length).toBeGreaterThan(2);
    expect(jobs[1].channels).toEqual(jobs[0].channels);
    expect(coverage.map(({ encoded }) => encoded)).toEqual([1, 1]);
  });

  it('opens every channel with the focus for a model that was trained so', async () => {
    const { writer, jobs } = scriptedWriter(String, { expectsAspects: true });
    await summarize([flood], { foci: ['hospital'] }, writer);
    for (const channel of jobs[0].channels) expect(writer.tokenizer.decode(channel)).toMatch(/^hospital => /);
  });

  it('reads passages of what does not fit, and says how much', async () => {
    const filler = Array.from({ length: 400 }, (_, i) => `Ledger entry ${i} records nothing of note.`).join(' ');
    const { writer, jobs } = scriptedWriter(String);
    const { text, coverage } = await summarize([`${filler} ${flood}`], { foci: ['volunteers'] }, writer);
    expect(text).toContain(FLOOD[9]);
    expect(jobs[0].channels.flat().length).toBeLessThanOrEqual(writer.maxSourceTokens);
    expect(coverage[0].encoded).toBeGreaterThan(0);
    expect(coverage[0].encoded).toBeLessThan(0.1);
  });

  it('is drafted and set as bullets, with the search that was asked for', async () => {
    const { writer, jobs } = scriptedWriter(String);
    const drafts: string[] = [];
    const run = { ...idle, draft: (text = '') => void drafts.push(text) };
    const { text, sentences } = await summarize(
      [flood],
      { style: 'bullets', beams: 3, earlyStopping: false },
      writer,
      run,
    );
    expect(text.split('\n')).toEqual(sentences.map((sentence) => `- ${sentence.text}`));
    expect(drafts[0]).toContain(`- ${FLOOD[0]}`);
    expect(jobs[0].search).toMatchObject({ beams: 3, earlyStopping: false });
  });

  it.each([
    [5, 8],
    [10, 30],
    [60, 90],
    [100, 130],
  ])('has from %i to %i tokens when told to', async (minTokens, maxTokens) => {
    const { tokens } = await summarize(
      [flood],
      { foci: ['pumps'], minTokens, maxTokens },
      scriptedWriter(String).writer,
    );
    expect(tokens.length).toBeGreaterThanOrEqual(minTokens);
    expect(tokens.length).toBeLessThanOrEqual(maxTokens);
  });

  it('keeps to the focus more as the strength rises', async () => {
    const texts = await Promise.all(
      [0, 1].map(async (strength) => (await summarize([flood], { foci: ['volunteers'], strength })).text),
    );
    expect(texts[0]).toContain(FLOOD[0]);
    expect(texts[1]).toContain(FLOOD[9]);
    expect(texts[1]).not.toContain(FLOOD[0]);
  });
});

describe('with an adapter', () => {
  /** As one learned from examples without a focus. */
  const adapterOf = (words: number) => ({ steering: 'relattn', parts: { bias: false }, length: { words } });

  it('one more candidate is written with it, steered by the focus, and its sentence is preferred', async () => {
    const { writer, jobs } = scriptedWriter(String);
    const { write } = writer;
    const taught = FLOOD[0].replace(' on Tuesday', '');
    writer.write = async (job) => {
      const beams = await write(job);
      return job.adapted ? [[{ tokens: [0, ...writer.tokenizer.encode(taught), 1], score: 0 }]] : beams;
    };
    const { text } = await summarize([flood], { foci: ['river'], adapter: adapterOf(20) }, writer);
    expect(jobs.map(({ adapted }) => Boolean(adapted))).toEqual([false, true]);
    expect(Math.max(...jobs[1].candidates[0].biases[0])).toBe(4);
    expect(text).toContain(taught);
  });

  it('a text shorter than its examples is still shortened', async () => {
    const { text } = await summarize([flood], { adapter: adapterOf(300) }, scriptedWriter(String).writer);
    expect(text.length).toBeLessThan(0.8 * flood.length);
  });
});

it('at strength 0 the focus is ignored, even one that is absent', async () => {
  const summary = await summarize([flood], { foci: ['volcano'], strength: 0 });
  expect([summary.text, codes(summary)]).toEqual([(await summarize([flood])).text, ['focus-not-found']]);
});

describe('the model is not asked', () => {
  const german = `Der Fluss ist am Dienstag über die Ufer getreten und hat die Altstadt überflutet. Das Krankenhaus
    musste seine Patienten in eine Schule verlegen. Der Regen soll nicht vor dem Wochenende nachlassen.`;
  const chinese =
    '周二河水泛滥，淹没了老城区的大部分街道和商店。'.repeat(4) + '医院把病人转移到了高处的一所学校里。'.repeat(6);
  it.each([
    ['about one sentence', FLOOD[0], [], ['input-short'], FLOOD[0]],
    ['about an absent focus', flood, ['volcano'], ['focus-not-found'], ''],
    [
      'about German',
      german,
      ['Krankenhaus'],
      ['language-unsupported'],
      expect.stringContaining('Das Krankenhaus musste'),
    ],
    ['about Chinese', chinese, ['医院'], ['language-unsupported'], expect.stringContaining('医院把病人')],
  ])('%s', async (_, text, foci, notices, expected) => {
    const { writer, jobs } = scriptedWriter(String);
    const summary = await summarize([text], { foci }, writer);
    expect([summary.text, codes(summary), summary.tokens, jobs]).toEqual([expected, notices, [], []]);
  });
});
