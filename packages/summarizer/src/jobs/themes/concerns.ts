// What people say of all sorts of things, and in words too various to be counted: "filthy", "stained" and "mould".
import { cosine } from '../../find/vector.ts';
import type { Vector } from '../../method.ts';
import { termsOf } from '../../text/words.ts';
import { best, sum } from '../../totals.ts';
import type { Sense } from '../sense.ts';
import type { Aspect } from './aspects.ts';
import type { Remark } from './remarks.ts';

/** Model-written examples. A remark is on the concern that has the closest one. */
const CONCERNS = {
  price:
    'It is too expensive | It costs too much, a rip-off | They charge extra fees | Cheap, and good value for money',
  cleanliness: 'It was dirty | There were stains and mould | Everything was clean and spotless',
  noise:
    'It is very loud | The noise kept us awake | We could hear everything | It makes a roaring sound | It is quiet',
  heat: 'It overheats | It gets too hot | It stays cool',
  service:
    'The staff were rude | Customer support never replied | I was kept on hold | The staff were friendly and helpful | Our waiter was lovely',
  delivery: 'Delivery took weeks | The parcel came damaged | Fast shipping',
  speed: 'It is slow and laggy | It takes ages to load | It loads fast',
  crashes: 'It keeps crashing | It freezes and shuts down',
  durability:
    'It broke after a few weeks | It stopped working after a month | It cracked and fell apart | It is sturdy and well made',
  'ease of use': 'It is easy to use | It is confusing and hard to use | Setting it up was simple',
  location: 'A central location | It is within walking distance of everything',
  size: 'It is too small | It is heavy and bulky | It does not fit',
  delays: 'It was delayed or cancelled | We left late | It was on time',
  login: 'I cannot log in | My password is not accepted, and I am locked out',
  waiting: 'We waited for an hour | It took forever to come | The queue was long',
  connection: 'It keeps disconnecting | The connection drops | It will not pair | The signal is strong',
  comfort: 'It is comfortable | It is uncomfortable and cramped',
  adverts: 'There are too many ads | I have to watch commercials',
};
/** A remark that is closer to one of these has no concern. */
const VERDICTS =
  'It is great | It is terrible | I recommend it | It does not work | It has good features | The sound is poor';
/** The cosine that is needed, beyond this part of the mean of all remarks: all that is said of a hotel is near "location". */
const NEAR = { cosine: 0.35, ofMean: 0.5 };

/** `vectors` are those of `remarks`. */
export async function concernsOf(remarks: readonly Remark[], vectors: readonly Vector[], sense: Sense) {
  async function scoresOf(texts: string): Promise<number[]> {
    const examples = await sense.vectorsOf(texts.split(' | '));
    const cosines = vectors.map((vector) => Math.max(...examples.map((each) => cosine(each, vector))));
    const mean = sum(cosines, (each) => each) / cosines.length;
    return cosines.map((each) => each - NEAR.ofMean * mean);
  }
  const concerns: (Aspect & { scores: number[] })[] = [];
  for (const [word, texts] of Object.entries(CONCERNS)) {
    const [[vector], [term]] = [await sense.vectorsOf([word]), termsOf(word)];
    concerns.push({
      term,
      word,
      isNoun: true,
      isCentral: false,
      isConcern: true,
      vector,
      remarks: [],
      scores: await scoresOf(texts),
    });
  }
  const verdicts = await scoresOf(VERDICTS);
  for (const [at, remark] of remarks.entries()) {
    const closest = best(concerns, ({ scores }) => scores[at]);
    if (closest && closest.scores[at] >= Math.max(NEAR.cosine, verdicts[at])) closest.remarks.push(remark);
  }
  return concerns;
}
