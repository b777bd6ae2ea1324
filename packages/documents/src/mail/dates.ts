// When a message was sent: from its Date header, or from the line that a mail program wrote above its quoted copy.

export interface Sent {
  /** Since 1970. Absent where what was written cannot be told for sure. */
  ms?: number;
  /** How far the sender's clock is ahead of UTC. */
  offsetMs: number;
  /** By the sender's clock. */
  label: string;
}

const [MINUTE_MS, HOUR_MS] = [60_000, 3_600_000];
const LANGUAGES = 'en de fr es it nl pt sv da nb pl ru'.split(' ');
export const CLOCK =
  /(?<![\d:+-])(\d\d?):(\d\d)(?::(\d\d))?(?: ?([ap])\.? ?m\b\.?)?(?: ?(?:GMT|UTC)? ?([+-])(\d\d?):?(\d\d)?)?/i;
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

const MONTHS = new Map(
  LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).flatMap((month) => {
      const format = new Intl.DateTimeFormat(language, { month, day: 'numeric', timeZone: 'UTC' });
      return Array.from({ length: 12 }, (_, index): [string, number] => {
        const name = format.formatToParts(Date.UTC(2000, index)).find(({ type }) => type === 'month')?.value ?? '';
        return [name.toLowerCase().replace('.', ''), index];
      });
    }),
  ),
);

function sentAt(ms: number, offsetMs: number): Sent {
  const local = new Date(ms + offsetMs);
  return { ms, offsetMs, label: `${DAY.format(local)}, ${local.toISOString().slice(11, 16)}` };
}

/** With the sender's offset, so that its day is the sender's too. */
export function isoOf({ ms, offsetMs }: Sent): string | undefined {
  if (ms === undefined) return undefined;
  const zone = `${offsetMs < 0 ? '-' : '+'}${new Date(Math.abs(offsetMs)).toISOString().slice(11, 16)}`;
  return new Date(ms + offsetMs).toISOString().slice(0, -5) + (offsetMs === 0 ? 'Z' : zone);
}

/** Each way to read the day, as year, month from 0, and day. */
function daysIn(text: string): number[][] {
  const [, ...numbers] = /(\d{1,4})([./年-])(\d\d?)[./月-](\d{1,4})/.exec(text) ?? [];
  if (numbers.length > 0) {
    const [first, mark, second, third] = numbers;
    if (first.length === 4) return [[+first, +second - 1, +third]];
    const year = third.length === 4 ? +third : +third + (+third < 70 ? 2000 : 1900);
    const dayFirst = [year, +second - 1, +first];
    return mark === '.' || +first === +second ? [dayFirst] : [dayFirst, [year, +first - 1, +second]];
  }
  // The last of them, since "mar" is also a Tuesday.
  const month = text
    .toLowerCase()
    .match(/\p{L}+/gu)
    ?.findLast((word) => MONTHS.has(word));
  const [year, day] = [/\b\d{4}\b/.exec(text), /(?<!\d)\d\d?(?!\d)/.exec(text)];
  return month && year && day ? [[+year[0], MONTHS.get(month) ?? 0, +day[0]]] : [];
}

/** `later` is the message that quotes it, by whose clock it is written unless it names its zone. */
export function writtenDate(text: string, later?: Sent): Sent {
  const [clock, hours = 0, minutes = 0, seconds = 0, half, sign, zoneHours, zoneMinutes = 0] = CLOCK.exec(text) ?? [];
  const hour = half ? (+hours % 12) + (/p/i.test(half) ? 12 : 0) : +hours;
  const zoneMs = Number(zoneHours) * HOUR_MS + +zoneMinutes * MINUTE_MS;
  const offsetMs = sign && zoneMs <= 14 * HOUR_MS ? (sign === '-' ? -zoneMs : zoneMs) : (later?.offsetMs ?? 0);
  const latest = later?.ms ?? Number.POSITIVE_INFINITY;
  const readings = daysIn(clock ? text.replace(clock, ' ') : text)
    .filter(([, month, day]) => month >= 0 && month < 12 && day >= 1 && day <= 31)
    .map(([year, month, day]) => Date.UTC(year, month, day, hour, +minutes, +seconds) - offsetMs)
    // A program may write its header in UTC and the quoted time by the local clock.
    .filter((ms) => ms <= latest + 14 * HOUR_MS);
  if (readings.length !== 1) return { offsetMs, label: text };
  const sent = sentAt(readings[0], offsetMs);
  return { ...sent, ms: Math.min(readings[0], latest - 1000), label: clock ? sent.label : sent.label.split(',')[0] };
}

/** Without a zone it is taken as UTC, so that a file reads the same everywhere. */
export function headerDate(header = ''): Sent {
  const text = header
    .slice(0, 100)
    .replace(/ *\([^()]*\)/g, '')
    .trim();
  const local = Date.parse(`${text.replace(/ *([+-]\d{4}|\b(?:UTC?|GMT|Z|[ECMP][SD]T))$/, '')} UTC`);
  const ms = /([+-]\d{4}|\b(?:UTC?|GMT|Z|[ECMP][SD]T))$/.test(text) ? Date.parse(text) : local;
  const isStandard = /^(\w+,? *)?\d\d? \p{L}{3} \d{2,4} /u.test(text.replace(/ +/g, ' '));
  return isStandard && Number.isFinite(local - ms) ? sentAt(ms, local - ms) : writtenDate(text);
}
