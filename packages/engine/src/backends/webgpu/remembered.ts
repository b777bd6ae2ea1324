// Keeps what timing the products found, so that a later load need not time them. The file is stored on users' devices.
import * as v from 'valibot';
import { LANE_CHOICES, MANY_ROW_CHOICES } from './products.ts';
import type { Timed } from './tune.ts';

/** A small file that may be missing or damaged at any time, and whose failures are of no account. */
export interface TuningFile {
  read(): Promise<string | undefined>;
  write(text: string): Promise<void>;
}

const HEADER = { format: 'gistlens-tuning', version: 1 } as const;
/** Drivers and browsers change, and a timing may have been disturbed. */
const KEPT_MS = 30 * 86_400_000;

const Entry = v.object({
  key: v.string(),
  timedAt: v.number(),
  lanes: v.picklist(LANE_CHOICES),
  manyRows: v.picklist(MANY_ROW_CHOICES.map(({ name }) => name)),
  flopsPerSecond: v.pipe(v.number(), v.minValue(1e6), v.maxValue(1e15)),
});
const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(HEADER.format), version: v.literal(HEADER.version), entries: v.array(Entry) }),
);

/** `key` names all that a timing depends on. */
export function tuningMemory(file: TuningFile | undefined, key: string) {
  async function entries() {
    const parsed = v.safeParse(Stored, await file?.read().catch(() => undefined));
    return parsed.success
      ? parsed.output.entries.filter(({ timedAt }) => Math.abs(Date.now() - timedAt) < KEPT_MS)
      : [];
  }

  return {
    async recall(): Promise<Timed | undefined> {
      const entry = (await entries()).find((each) => each.key === key);
      const manyRows = MANY_ROW_CHOICES.find(({ name }) => name === entry?.manyRows);
      return entry && manyRows && { lanes: entry.lanes, manyRows, flopsPerSecond: entry.flopsPerSecond };
    },

    /** Without a timing, forgets the one that it has. */
    async keep(timed?: Timed): Promise<void> {
      const others = (await entries()).filter((each) => each.key !== key);
      const own = timed ? [{ key, timedAt: Date.now(), ...timed, manyRows: timed.manyRows.name }] : [];
      await file?.write(JSON.stringify({ ...HEADER, entries: [...others, ...own] })).catch(() => {});
    },
  };
}
