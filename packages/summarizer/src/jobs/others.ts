// What keeps a short answer from standing alone: a later message that moves it, or another document's figure for it.
import type { Sentence } from '../text/reading.ts';
import { best } from '../totals.ts';
import { type Brief, marked, quote } from './listing.ts';
import { messagesOf } from './messages.ts';
import { type Move, movesIn } from './moves.ts';
import { REVERSES } from './replacing.ts';
import type { Likeness } from './sense.ts';
import { figuresIn, movesValue, valuesIn } from './times.ts';

/** The cosine from which a later message's change is on the same matter, and another document's figure. */
const NEAR = { later: 0.3, elsewhere: 0.6 };

/** `home` with those, the newest first. */
export async function othersOn(home: Sentence, likeness: Likeness, { reading, run }: Brief) {
  const told = (each: Sentence, move?: Move) => ({ home: each, sentence: marked(quote(each, reading), move?.fate) });
  const messages = messagesOf(reading);
  const at = messages.findIndex(({ statements }) => statements.includes(home));
  if (at >= 0) {
    const moves = await movesIn(messages, likeness, run);
    const chain = [home];
    for (let move = moves.get(home); move; move = moves.get(move.by)) chain.unshift(move.by);
    // A new place, or "It is called off", has no date or amount to show what it moves.
    const later = messages.slice(at + 1).flatMap(({ statements }) => statements);
    const changes = later.filter(({ own }) => REVERSES.test(own) && valuesIn(own).size === 0 && !own.includes('?'));
    const change = best(changes, (each) => likeness(home, each));
    if (change && likeness(home, change) >= NEAR.later && !chain.includes(change)) chain.unshift(change);
    return chain.map((each) => told(each, moves.get(each)));
  }
  const own = figuresIn(home.own);
  const others = reading.sentences.filter(({ document }) => document !== home.document);
  const closest = best(others, (each) => likeness(home, each));
  const differs =
    closest &&
    likeness(home, closest) >= NEAR.elsewhere &&
    (movesValue(home.own, closest.own) ||
      (own.length > 0 && figuresIn(closest.own).some((each) => !own.includes(each))));
  return [...(differs ? [closest] : []), home].map((each) => told(each));
}
