// Which statements of a thread a later message moves. It goes by the thread alone, so no question changes it.

import type { Run } from '../method.ts';
import { isHedge, isNegative } from '../text/operators.ts';
import type { Sentence } from '../text/reading.ts';
import { correctionIn } from '../text/statements/replies.ts';
import { termsOf, wordsOf } from '../text/words.ts';
import type { Fate } from './listing.ts';
import type { Message } from './messages.ts';
import { areOnOneThing, REVERSES } from './replacing.ts';
import type { Likeness } from './sense.ts';
import { movesValue, valuesIn, withoutValues } from './times.ts';

export interface Move {
  by: Sentence;
  fate: Fate;
}

/** The cosine from which a change may be of an earlier statement in other words, and what a shared term adds to it. */
const NEAR = { cosine: 0.3, term: 0.15 };
/** A statement is compared with the closest so many, of this many before it. */
const [COMPARED, BEFORE] = [6, 300];
/** In terms. */
const ELLIPTICAL = 7;

/** Of the message before it, or of its sender's last. */
const WITHDRAWS =
  /\b(?:(?:ignore|disregard) my (?:last|previous|earlier)|back to the original|as originally (?:planned|agreed))\b/i;

export const announcesChange = ({ own }: Sentence): boolean =>
  !!correctionIn(own) ||
  REVERSES.test(own) ||
  /\b(?:now|delay|reschedul|extend|push|updat|new (?:date|time|price)|(?:go(?:es)? (?:up|down)|comes) to|let['’]s (?:do|say|make it))/i.test(
    own,
  );

/** A question, a "cannot" or a "might" changes nothing. */
const isFirm = ({ own }: Sentence) =>
  !own.includes('?') &&
  !wordsOf(own).some(isHedge) &&
  !isNegative(wordsOf(own)) &&
  !/\b(?:propos|suggest|would|maybe|hope)/i.test(own);

/** "My flight" is another flight in another's message. */
const isOwn = ({ own }: Sentence) => /^(?:\w+, )?(?:my|I) /i.test(own);

/** By the statement that is moved. `messages` are oldest first. */
export async function movesIn(
  messages: readonly Message[],
  likeness: Likeness,
  run: Run,
): Promise<Map<Sentence, Move>> {
  const moves = new Map<Sentence, Move>();
  const earlier: { home: Sentence; sender?: string }[] = [];
  for (const [at, { sender, statements }] of messages.entries()) {
    await run.pause();
    const again = messages.slice(at + 1, at + BEFORE).find((each) => each.sender === sender);
    const withdrawal =
      again?.statements.find(({ own }) => WITHDRAWS.test(own)) ??
      messages[at + 1]?.statements.find(({ own }) => WITHDRAWS.test(own) && !/\bmy\b/i.test(own));
    const hasNews = statements.some(announcesChange);
    for (const by of statements) {
      // A change that was taken back replaces nothing.
      if (withdrawal && announcesChange(by)) moves.set(by, { by: withdrawal, fate: 'doubted' });
      const values = valuesIn(by.own);
      if (withdrawal || values.size === 0 || !isFirm(by)) continue;
      const terms = termsOf(withoutValues(by.own));
      const olds = earlier
        .slice(-BEFORE)
        .filter((each) => each.sender === sender || !(isOwn(each.home) && isOwn(by)))
        .map(({ home }) => ({
          home,
          near: likeness(home, by) + NEAR.term * +home.terms.some((term) => terms.includes(term)),
        }))
        .sort((a, b) => b.near - a.near)
        .slice(0, COMPARED)
        .filter(({ home }) => [...valuesIn(home.own).keys()].some((kind) => values.has(kind)));
      const same = olds.filter(
        ({ home }) => movesValue(home.own, by.own) && areOnOneThing(home.own, by.own, announcesChange(by)),
      );
      for (const { home } of same) moves.set(home, { by, fate: 'replaced' });
      const closest = olds.find(({ home }) => !moves.has(home));
      if (same.length > 0 || !closest || !hasNews || !movesValue(closest.home.own, by.own)) continue;
      // "They now want it by the 20th" names nothing, and so is of the only date that there was.
      const isElliptical =
        announcesChange(by) && termsOf(by.own).length <= ELLIPTICAL && /\b(?:it|that|they)\b/i.test(by.own);
      if (isElliptical && olds.length === 1) moves.set(closest.home, { by, fate: 'replaced' });
      else if (closest.near >= NEAR.cosine) moves.set(closest.home, { by, fate: 'doubted' });
    }
    for (const home of statements)
      if (valuesIn(home.own).size > 0 && !home.own.includes('?')) earlier.push({ home, sender });
  }
  return moves;
}
