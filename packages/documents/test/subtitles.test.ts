import { expect, it } from 'vitest';
import { read } from './read.ts';
import { shape } from './structure.ts';

const said = async (...cues: string[]) =>
  shape(
    await read('a.vtt', `WEBVTT\n\n${cues.map((cue, at) => `00:0${at}.000 --> 00:0${at}.900\n${cue}\n\n`).join('')}`),
  );

it.each([
  'bob ray',
  'Vale, Cora',
  'Sam Ito (he/him)',
  'Dr. A. N. van der Veld',
  'J.R. "Bob" Dobbs',
  'Speaker 2',
  'SPEAKER_01',
  '+44 7700 900123',
  'ann.lee@example.org',
  'Ann’s iPhone',
  'Will',
  'will smith',
  'So Young Kim',
  'Ann Lee | Sales and Marketing (she/her)',
  'Conference Room 2',
  'Иван Петров',
  '田中',
  'محمد',
])('gives %s a turn of their own', async (name) => {
  const expected = `turn{«Ada Stone»: Sign it.} ¶ turn{«${name}»: I refuse.} ¶ turn{«Ada Stone»: Why?}`;
  expect(await said('Ada Stone: Sign it.', `${name}: I refuse.`, 'Ada Stone: Why?')).toBe(expected);
  expect(await said(`<v Ada Stone>Sign it.</v><v.loud ${name}>I refuse.`, '<v Ada Stone>Why?')).toBe(expected);
});

it.each([
  'Here is the plan: We wait.',
  'Remember: Never sign.',
  'The problem is this: no money.',
  'Two things matter: cost and time.',
  'Ingredients: flour and water.',
  'We meet at 10:30 on Monday.',
  'I did [not] agree.',
  '[The tenant] must pay.',
  'It costs [inaudible] pounds.',
  'Write to <ann@example.org> today.',
  '[I never signed it.]',
])('takes "%s" for speech', async (line) => {
  expect(await said('ADA: Listen.', 'It is late.', line, 'That is all.')).toBe(
    `turn{«ADA»: Listen. It is late. ${line} That is all.}`,
  );
});

it.each([
  [['ADA: Sign it.', '>> I refuse.', 'Never.'], 'turn{«ADA»: Sign it.} ¶ I refuse. Never.'],
  [['Ada: Sign it.', 'Bob:No. Ada: Why?'], 'turn{«Ada»: Sign it.} ¶ turn{«Bob»: No.} ¶ turn{«Ada»: Why?}'],
  [['[ada] Sign it.', '[bob ray] No.'], 'turn{«ada»: Sign it.} ¶ turn{«bob ray»: No.}'],
  [['- ADA: Sign it. - I refuse.'], 'turn{«ADA»: Sign it.} ¶ I refuse.'],
  [['<v Ada>Sign', 'it.', 'I refuse.'], 'turn{«Ada»: Sign it.} ¶ I refuse.'],
  [['Ada: Sign it.', 'Ada: Now.', 'I refuse.'], 'turn{«Ada»: Sign it. Now.} ¶ I refuse.'],
  [
    ['[Ada] Sign it.', '[door slams]', '[Bob Ray]\nI refuse.', '[Music] Go.'],
    'turn{«Ada»: Sign it.} ¶ turn{«Bob Ray»: I refuse. Go.}',
  ],
  [['<v Ada>Bob Ray: that is who.', '<v Ada>It is\n-5 °C.'], 'turn{«Ada»: Bob Ray: that is who. It is -5 °C.}'],
  [['田中：署名します。', '鈴木：断ります。'], 'turn{«田中»: 署名します。} ¶ turn{«鈴木»: 断ります。}'],
  [['One.\n\nTwo.', 'NOTE that it is <s>not </s>10<sup>6</sup>.\n\nNOTE checked'], 'One. Two. NOTE that it is 10⁶.'],
])('reads the turns of %j', async (cues, expected) => {
  expect(await said(...cues)).toBe(expected);
});

it('reads an SRT file with a blank line after every line', async () => {
  const text = '1\n\n00:00:01,000 --> 00:00:02,000\n\nIt costs\n\n2\n\n00:00:02,000 --> 00:00:03,000\n\n40\n\n';
  expect((await read('a.srt', text)).text).toBe('It costs 40');
});
