import { readDocument } from 'gistlens/documents';
import { describe, expect, test } from 'vitest';
import { ask, textsOf } from './ask.ts';
import { THREAD } from './texts.ts';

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

  test('takes "my last note" for that of its sender', async () => {
    const documents = [
      mail('Ann', '10:00', 'The delivery is on 14 March.'),
      mail('Ann', '11:00', 'The delivery is now on 20 March.'),
      mail('Bob', '12:00', 'Thanks for the news of the delivery.'),
      mail('Ann', '13:00', 'Please ignore my last note.'),
    ];
    expect((await ask(documents, { focus: 'When is the delivery?' })).text).toMatch(/^- The delivery is on 14 March/m);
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
      expect.stringMatching(/^\[Replaced\] \[Quoted\] On .*Ana Ruiz wrote: The tender is due on 14 March\.$/),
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
