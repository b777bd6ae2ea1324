import { describe, expect, test } from 'vitest';
import { codes } from '../auto/summarize.ts';
import { ask, summarizer } from './ask.ts';
import { LEASE, MEETING } from './texts.ts';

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

  test.each([
    ['current.md', 'proposed.md'],
    ['terms-3101.txt', 'terms-0102.txt'],
  ])('keeps %s before %s', async (older, newer) => {
    const documents = [
      { name: older, text: LEASE },
      { name: newer, text: LEASE.replace('48', '96') },
    ];
    expect((await ask(documents, { focus: 'What changed?' })).text).toContain('“48” to “96”');
  });

  test('is what "What changed?" asks of two versions among other documents', async () => {
    const summary = await ask([LEASE, MEETING, LEASE.replace('48', '96')], { focus: 'What changed?' });
    expect([summary.job, summary.sentences.length, summary.notices[0].document]).toEqual(['changes', 1, 1]);
  });
});
