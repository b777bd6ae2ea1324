// Words that turn an outcome round. An encoder puts them close together, so they are listed.
import { termsOf } from './words.ts';

/** On each line, the words for one outcome, and after the bar, those for its opposite. */
const OPPOSITES = `
rise increase grow gain climb raise higher improve | fall decrease decline drop shrink cut lower reduce worsen
approve accept pass adopt grant back support agree uphold | reject refuse fail block veto oppose deny overturn
allow permit legal | ban prohibit forbid illegal
win victory | lose defeat
profit surplus | loss deficit
guilty convict | innocent acquit clear
open reopen | close shut
include cover | exclude
buy | sell
hire | dismiss sack
alive survive | dead die
positive | negative
safe | dangerous
true correct | false wrong
confirm | cancel
mandatory compulsory | optional voluntary`;

const opposites = OPPOSITES.trim()
  .split('\n')
  .map((line) => line.split('|').map(termsOf));

export function areOpposites(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length > 3 && long.endsWith(short) && /^(?:un|in|im|dis|non)$/.test(long.slice(0, -short.length)))
    return true;
  return opposites.some(
    ([one, other]) => (one.includes(a) && other.includes(b)) || (one.includes(b) && other.includes(a)),
  );
}
