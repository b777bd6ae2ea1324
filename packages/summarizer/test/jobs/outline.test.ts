import { describe, expect, test } from 'vitest';
import { ask, textsOf, under } from './ask.ts';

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
