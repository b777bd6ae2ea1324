// What keeps a short answer from standing alone: a later message that moves it, or another document's figure for it.
import type { Reading, Sentence } from '../text/reading.ts';
import { best } from '../totals.ts';
import { announcesChange } from './latest.ts';
import { messagesOf } from './messages.ts';
import type { Likeness } from './sense.ts';
import { movesValue } from './times.ts';

/** The cosine from which a later message's statement is on the same matter, and another document's. */
const NEAR = { later: 0.25, elsewhere: 0.6 };
const MOST_LATER = 2;

const figuresIn = ({ own }: Sentence): string[] => own.match(/\d+(?:[.,]\d+)*/g) ?? [];

/** The newest first. */
export function othersOn(home: Sentence, reading: Reading, likeness: Likeness): Sentence[] {
  const messages = messagesOf(reading);
  const at = messages.findIndex(({ statements }) => statements.includes(home));
  if (at >= 0) {
    const moves = (each: Sentence) =>
      !each.own.includes('?') &&
      likeness(home, each) >= NEAR.later &&
      (movesValue(home.own, each.own) || announcesChange(each));
    return messages
      .slice(at + 1)
      .flatMap(
        ({ statements }) =>
          best(statements.filter(moves), (each) => likeness(home, each) + +announcesChange(each)) ?? [],
      )
      .slice(-MOST_LATER)
      .reverse();
  }
  const own = figuresIn(home);
  const others = reading.sentences.filter(({ document }) => document !== home.document);
  const closest = best(others, (each) => likeness(home, each));
  const differs =
    closest &&
    (movesValue(home.own, closest.own) || (own.length > 0 && figuresIn(closest).some((each) => !own.includes(each))));
  return differs && likeness(home, closest) >= NEAR.elsewhere ? [closest] : [];
}
