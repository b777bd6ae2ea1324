// From a picture's pixels to its lines of words and its rules.
import { type Box, centreOf, contains, heightOf, indexBy, middleOf, overlapOf, runsOf } from '../../pdf/geometry.ts';
import { type Grey, inSource, MOST_PIXELS, MOST_PIXELS_A_SIDE, type Sheet, type View } from '../sheet.ts';
import { bulletsAmong, erase, leadersAmong, withBullets, withoutFalseQuotes } from './dots.ts';
import { evenlyLit, inkLevel, inverted, isDark, viewOf } from './grey.ts';
import { believed, confidenceIn, lettersIn, withoutScrawls } from './judge.ts';
import { boundsOf, evennessOf, letterHeightOf, marksIn, mayBeLetter, rowsIn, rulesIn, sideOf } from './marks.ts';
import { LETTER_PIXELS, type Pose, poseOf, rowView } from './pose.ts';
import type { FoundLine, Recognise } from './tesseract.ts';
import { measured } from './type.ts';

/** Tesseract misses letters that touch the edge. */
const BORDER = 16;
/** Of a letter's height. Smaller print reads better once it is enlarged, and larger only takes longer. */
const [FEWEST_PIXELS, ENLARGED_PIXELS, MOST_LETTER_PIXELS] = [11, 15, 50];
const MOST_SECOND_TRIES = 150;

function uprightView({ width, height }: Grey, { angle, letterHeight }: Pose): View {
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const [across, down] = [width * cos + height * sin, width * sin + height * cos];
  const wanted =
    letterHeight < FEWEST_PIXELS ? ENLARGED_PIXELS / letterHeight : letterHeight > MOST_LETTER_PIXELS ? 0.5 : 1;
  const scale = Math.min(
    wanted,
    MOST_PIXELS_A_SIDE / Math.max(across, down),
    Math.max(1, Math.sqrt(MOST_PIXELS / (across * down))),
  );
  const sized = (length: number) => Math.round(scale * length) + 2 * BORDER;
  return { x: width / 2, y: height / 2, angle, scale, width: sized(across), height: sized(down) };
}

/** The rows of letters that no word covers. */
function rowsBeside(lines: readonly FoundLine[], letters: readonly Box[], letterHeight: number): Box[][] {
  // The box of a word is often short of its letters, but that of a phrase is not.
  const phrases = lines
    .flatMap(({ words }) => runsOf(words, (a, b) => -overlapOf(a, b) < 4 * letterHeight).map(boundsOf))
    .map(({ left, right, top, bottom }) => ({ left: left - letterHeight, right: right + letterHeight, top, bottom }));
  const tallest = phrases.reduce((most, phrase) => Math.max(most, heightOf(phrase)), 0);
  const near = indexBy(phrases, ({ top }) => top);
  const isCovered = (mark: Box) =>
    near(middleOf(mark) - tallest, mark.bottom).some((phrase) => contains(phrase, centreOf(mark), middleOf(mark)));
  return rowsIn(letters.filter((mark) => !isCovered(mark))).filter((row) => {
    const size = letterHeightOf(row) / letterHeight;
    return (
      size > (row.length > 3 ? 0.45 : 0.8) && size < (row.length > 3 ? 6 : 2) && evennessOf(row) >= 0.5 * row.length
    );
  });
}

/** Tesseract's study of the layout passes over lone figures, and text that it takes for part of a picture. */
function readAgain(row: readonly Box[], upright: Grey, recognise: Recognise): FoundLine[] {
  const view = rowView(row, { x: 0, y: 0, width: 0, height: 0, angle: 0, scale: 1 });
  const place = (x: number, y: number) => inSource(view, x, y).map(Math.round);
  const found = recognise(viewOf(upright, view), 'line', 300).map(({ words, baseline }) => ({
    isTurned: false,
    baseline: place(0, baseline)[1],
    words: words.map((word) => {
      const [[left, top], [right, bottom]] = [place(word.left, word.top), place(word.right, word.bottom)];
      return { ...word, left, top, right, bottom };
    }),
  }));
  const isText = (line: FoundLine) => line.words.some(({ text }) => (row.length > 2 ? /[\p{L}\d]/u : /\d/).test(text));
  return found.filter((line) => isText(line) && confidenceIn([line]) >= (row.length > 3 ? 65 : 85));
}

/** Whether a mark stands in a crowd of others, as in a drawing, where a figure in a table stands clear. */
function crowdingAmong(letters: readonly Box[], letterHeight: number): (row: readonly Box[]) => boolean {
  const near = indexBy(letters, middleOf);
  return (row) => {
    const { left, right, top, bottom } = boundsOf(row);
    const reach = 0.5 * letterHeight;
    const around = near(top - reach, bottom + reach).filter(
      (mark) => mark.right > left - reach && mark.left < right + reach,
    );
    return around.length > row.length + 1;
  };
}

function readAt(grey: Grey, pose: Pose, recognise: Recognise): Sheet {
  const view = uprightView(grey, pose);
  const upright = viewOf(grey, view);
  const letterHeight = pose.letterHeight * view.scale;
  const ink = inkLevel(upright);
  const marks = marksIn(upright, ink);
  const bullets = bulletsAmong(marks, letterHeight);
  const dots = new Set([...bullets, ...leadersAmong(marks, letterHeight)]);
  erase(upright, dots);
  const letters = marks.filter((mark) => mayBeLetter(mark) && !dots.has(mark));
  const found = believed(recognise(upright, 'page', Math.min(600, (300 * letterHeight) / LETTER_PIXELS)));
  const lines = withoutScrawls(found, marks, letterHeight);
  const isCrowded = crowdingAmong(letters, letterHeight);
  const missed = rowsBeside(lines, letters, letterHeight)
    .filter((row) => row.length > 3 || !isCrowded(row))
    .sort((a, b) => b.length - a.length);
  let illegible = lettersIn(found) - lettersIn(lines);
  const tries = lines.length > 0 ? MOST_SECOND_TRIES : 0;
  for (const [at, row] of missed.entries()) {
    const again = at < tries ? readAgain(row, upright, recognise) : [];
    lines.push(...again);
    if (again.length === 0 && (row.length > 3 || at >= tries)) illegible += row.length;
  }
  return {
    ...view,
    source: { width: grey.width, height: grey.height },
    lines: withBullets(withoutFalseQuotes(lines, marks), bullets, letterHeight).map((line) =>
      measured(line, upright, ink),
    ),
    ...rulesIn(upright, ink, letterHeight),
    illegible,
  };
}

/** `'blank'` is a picture with nothing on it but specks. One without text that can be read gives nothing. */
export function readSheet(given: Grey, recognise: Recognise): Sheet | 'blank' | undefined {
  // A dark picture is a screen in its dark mode, or else a page on a dark desk.
  for (const picture of isDark(given) ? [inverted(given), given] : [given]) {
    const grey = evenlyLit(picture);
    const marks = marksIn(grey, inkLevel(grey)).filter(mayBeLetter);
    const pose = poseOf(grey, marks, recognise);
    const sheet = pose && readAt(grey, pose, recognise);
    if (sheet?.lines.length) return sheet;
    const inked = marks.reduce((sum, mark) => sum + sideOf(mark), 0);
    if (
      picture === given &&
      inked < 0.02 * given.height &&
      given.data.filter((level) => level < 180).length < given.data.length / 2000
    )
      return 'blank';
  }
  return undefined;
}
