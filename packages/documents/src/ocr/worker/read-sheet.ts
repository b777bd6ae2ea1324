// From a picture's pixels to its lines of words and its rules.
import { type Box, widthOf } from '../../pdf/geometry.ts';
import { type Grey, inSource, MOST_PIXELS, MOST_PIXELS_A_SIDE, type Sheet, type View } from '../sheet.ts';
import { bulletsAmong, erase, leadersAmong, withBullets, withoutFalseQuotes } from './dots.ts';
import { evenlyLit, inkLevel, inverted, isDark, viewOf } from './grey.ts';
import { believed, lettersIn, withoutScrawls } from './judge.ts';
import { boundsOf, marksIn, mayBeLetter, rulesIn, sideOf } from './marks.ts';
import { LETTER_PIXELS, type Pose, poseOf, rowView } from './pose.ts';
import { withRaised } from './raised.ts';
import { lookAgain, type ReadRow } from './second-look.ts';
import type { FoundLine, Recognise } from './tesseract.ts';
import { measure } from './type.ts';

/** Tesseract misses letters that touch the edge. */
const BORDER = 16;
/** Of a letter's height. Smaller print reads better once it is enlarged, and larger only takes longer. */
const [FEWEST_PIXELS, ENLARGED_PIXELS, MOST_LETTER_PIXELS] = [11, 15, 50];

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

function readRow(row: readonly Box[], upright: Grey, recognise: Recognise, isAlone = false): FoundLine[] {
  const view = rowView(row, { x: 0, y: 0, width: 0, height: 0, angle: 0, scale: 1 });
  const place = (x: number, y: number) => inSource(view, x, y).map(Math.round);
  const picture = viewOf(upright, view);
  const margin = isAlone ? Math.floor((view.width - view.scale * (widthOf(boundsOf(row)) + 2)) / 2) : 0;
  for (let end = view.width; end <= picture.data.length; end += view.width)
    picture.data.fill(255, end - view.width, end - view.width + margin).fill(255, end - margin, end);
  return recognise(picture, 'line', 300).map(({ words, baseline }) => ({
    isTurned: false,
    baseline: place(0, baseline)[1],
    words: words.map((word) => {
      const [[left, top], [right, bottom]] = [place(word.left, word.top), place(word.right, word.bottom)];
      return { ...word, left, top, right, bottom };
    }),
  }));
}

function readAt(grey: Grey, pose: Pose, recognise: Recognise): Sheet | undefined {
  const view = uprightView(grey, pose);
  const upright = viewOf(grey, view);
  const letterHeight = pose.letterHeight * view.scale;
  const ink = inkLevel(upright);
  const all = marksIn(upright, ink);
  const bullets = bulletsAmong(all, letterHeight);
  const dots = new Set([...bullets, ...leadersAmong(all, letterHeight)]);
  erase(upright, dots);
  const marks = all.filter((mark) => !dots.has(mark));
  const letters = marks.filter(mayBeLetter);
  const read: ReadRow = (row, isAlone) => readRow(row, upright, recognise, isAlone)[0];

  const found = believed(recognise(upright, 'page', Math.min(600, (300 * letterHeight) / LETTER_PIXELS)));
  const printed = withoutScrawls(found, marks, letterHeight);
  if (printed.length === 0) return undefined;
  const { lines, illegible } = lookAgain(printed, letters, letterHeight, read);
  const mended = withoutFalseQuotes(
    withRaised(lines, marks, read, (raised) => erase(upright, raised)),
    marks,
  );
  return {
    ...view,
    source: { width: grey.width, height: grey.height },
    lines: measure(withBullets(mended, bullets, letterHeight), letters, upright, ink),
    ...rulesIn(upright, ink, letterHeight),
    illegible: illegible + lettersIn(found) - lettersIn(printed),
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
    if (sheet) return sheet;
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
