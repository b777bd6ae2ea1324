// Shows the pages of an original, upright, with the cited passages marked. Only those near the screen are drawn.
import { openViewer, type Viewer } from '@gistlens/documents/viewer';
import type { Source } from 'gistlens';
import type { Original } from 'gistlens/documents';
import { type Mark, marksOf, turnsOf } from './marks.ts';

const SVG = 'http://www.w3.org/2000/svg';
/** Of one page. Safari on a phone draws no larger canvas than 16 million. */
const MOST_PIXELS = 8e6;
/** In CSS pixels. Unless the visitor has chosen a zoom, a cited line is enlarged to this height, if its passage fits. */
const LEGIBLE_LINE = 15;
const MOST_ZOOM = 4;

interface Sheet {
  box: HTMLElement;
  /** Of the page as its file has it: its height, as a part of its width. */
  aspect: number;
  turns: number;
  /** The width of the canvas that is there. */
  drawnAt?: number;
}

/** Of the upright page, as parts of the width that the file gives it. */
const extentOf = ({ aspect, turns }: Sheet) => (turns % 2 ? [aspect, 1] : [1, aspect]);

function svg(name: string, attributes: Record<string, string | number>, ...children: Element[]): Element {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

function overlayOf(sheet: Sheet, marks: readonly (Mark & { kind: string })[]): Element {
  const [across, down] = extentOf(sheet);
  const boxes = marks.map(({ x, y, width, height, angle, kind }) => {
    const transform = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
    const wide = width + height / 4;
    return svg('rect', { class: kind, x: -wide / 2, y: -height / 2, width: wide, height, rx: height / 8, transform });
  });
  const transform = `translate(${across / 2} ${down / 2}) rotate(${90 * sheet.turns}) translate(-0.5 ${-sheet.aspect / 2})`;
  return svg('svg', { viewBox: `0 0 ${across} ${down}`, 'aria-hidden': 'true' }, svg('g', { transform }, ...boxes));
}

export class Pages {
  readonly #frame: HTMLElement;
  readonly #stack = document.createElement('div');
  readonly #viewer: Viewer;
  readonly #words: Float32Array;
  readonly #sheets: Sheet[];
  readonly #near = new Set<Sheet>();
  readonly #signal: AbortSignal;
  #zoom = 1;
  #isZoomChosen = false;
  #isDrawing = false;
  /** Until the frame has a size. */
  #scroll?: () => void;

  /** Fills `frame`, which scrolls, until `signal` is aborted. */
  static async open(frame: HTMLElement, { file, words }: Original, signal: AbortSignal): Promise<Pages> {
    const viewer = await openViewer(file, signal);
    signal.throwIfAborted();
    return new Pages(frame, viewer, words, signal);
  }

  private constructor(frame: HTMLElement, viewer: Viewer, words: Float32Array, signal: AbortSignal) {
    this.#frame = frame;
    this.#viewer = viewer;
    this.#words = words;
    this.#signal = signal;
    const turns = turnsOf(words);
    this.#sheets = viewer.sizes.map(({ width, height }, page) => {
      const box = Object.assign(document.createElement('div'), { className: 'sheet', role: 'img' });
      const sheet = { box, aspect: height / width, turns: turns[page] ?? 0 };
      box.style.aspectRatio = extentOf(sheet).join(' / ');
      box.ariaLabel = `Page ${page + 1}`;
      if (viewer.sizes.length > 1) box.dataset.page = String(page + 1);
      return sheet;
    });
    const byBox = new Map<Element, Sheet>(this.#sheets.map((sheet) => [sheet.box, sheet]));
    const nearness = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) this.#moved(byBox.get(target) as Sheet, isIntersecting);
        void this.#draw();
      },
      { root: frame, rootMargin: '50%' },
    );
    const sizes = new ResizeObserver(() => {
      this.#scroll?.();
      void this.#draw();
    });
    for (const { box } of this.#sheets) nearness.observe(this.#stack.appendChild(box));
    sizes.observe(frame);
    frame.replaceChildren(this.#stack);
    signal.addEventListener('abort', () => {
      nearness.disconnect();
      sizes.disconnect();
      this.#stack.remove();
    });
  }

  /** Scrolls to the first passage. One whose words have no place, such as a form's answer, leads to its page. */
  cite(passages: readonly Source[]): void {
    for (const overlay of this.#stack.querySelectorAll('svg')) overlay.remove();
    const [first = [], ...others] = passages.map((passage) => marksOf(this.#words, passage));
    const marks = [
      ...first.map((mark) => ({ ...mark, kind: 'first' })),
      ...others.flat().map((mark) => ({ ...mark, kind: 'other' })),
    ];
    for (const [page, sheet] of this.#sheets.entries()) {
      const own = marks.filter((mark) => mark.page === page);
      if (own.length) sheet.box.append(overlayOf(sheet, own));
      sheet.box.ariaLabel = `Page ${page + 1}${own.length ? ', with the cited passage marked' : ''}`;
    }
    const sheet = passages[0] && this.#sheets[first[0]?.page ?? (passages[0].page ?? 1) - 1];
    this.#scroll = sheet && (() => this.#scrollTo(sheet));
    this.#scroll?.();
  }

  /** About the middle of what is in view. */
  zoomBy(factor: number): void {
    const frame = this.#frame;
    const x = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const y = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    this.#isZoomChosen = true;
    this.#setZoom(this.#zoom * factor);
    frame.scrollTo(x * frame.scrollWidth - frame.clientWidth / 2, y * frame.scrollHeight - frame.clientHeight / 2);
  }

  #setZoom(zoom: number): void {
    this.#zoom = Math.min(MOST_ZOOM, Math.max(1, zoom));
    this.#stack.style.width = `${100 * this.#zoom}%`;
    // By the next frame it is known which pages are still near.
    requestAnimationFrame(() => setTimeout(() => this.#draw()));
  }

  #scrollTo({ box }: Sheet): void {
    const frame = this.#frame;
    if (!frame.clientHeight) return;
    this.#scroll = undefined;
    const lines = () => [...box.querySelectorAll('.first')].map((line) => line.getBoundingClientRect());
    const sidesOf = (some: DOMRect[]) => [
      Math.min(...some.map(({ left }) => left)),
      Math.max(...some.map(({ right }) => right)),
    ];
    if (lines().length && !this.#isZoomChosen) {
      const [left, right] = sidesOf(lines());
      const height = Math.min(...lines().map(({ height }) => height));
      this.#setZoom(this.#zoom * Math.min(LEGIBLE_LINE / height, (0.94 * frame.clientWidth) / (right - left)));
    }
    const shown = lines().length ? lines() : [box.getBoundingClientRect()];
    const [left, right] = sidesOf(shown);
    const view = frame.getBoundingClientRect();
    // Not scrollIntoView, which would also move the page.
    frame.scrollBy(
      (left + right - frame.clientWidth) / 2 - view.left,
      shown[0].top - view.top - frame.clientHeight / 4,
    );
  }

  #moved(sheet: Sheet, isNear: boolean): void {
    if (isNear) return void this.#near.add(sheet);
    this.#near.delete(sheet);
    sheet.box.querySelector('canvas')?.remove();
    sheet.drawnAt = undefined;
  }

  #widthFor(sheet: Sheet): number {
    const [across, down] = extentOf(sheet);
    // Small print needs more than one pixel of a plain screen.
    const wanted = sheet.box.clientWidth * Math.max(1.5, devicePixelRatio);
    return Math.round(Math.min(wanted, Math.sqrt((MOST_PIXELS * across) / down)));
  }

  /** One page at a time, the nearest first, so that pages which were only scrolled past are never drawn. */
  async #draw(): Promise<void> {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    while (!this.#signal.aborted) {
      const { top, bottom } = this.#frame.getBoundingClientRect();
      const distanceOf = ({ box }: Sheet) => {
        const own = box.getBoundingClientRect();
        return Math.abs(own.top + own.bottom - top - bottom);
      };
      const due = [...this.#near].filter((sheet) => this.#widthFor(sheet) > 1.1 * (sheet.drawnAt ?? 0));
      const [next] = due.sort((a, b) => distanceOf(a) - distanceOf(b));
      if (!next) break;
      await this.#paint(next).catch(() => {
        next.box.dataset.failure = next.box.ariaLabel = 'This page could not be drawn.';
      });
    }
    this.#isDrawing = false;
  }

  async #paint(sheet: Sheet): Promise<void> {
    sheet.drawnAt = this.#widthFor(sheet);
    const [across, down] = extentOf(sheet);
    const scale = sheet.drawnAt / across;
    const size = { width: Math.round(scale), height: Math.max(1, Math.round(scale * sheet.aspect)) };
    const { data, width, height } = await this.#viewer.draw(this.#sheets.indexOf(sheet), size);
    const picture = await createImageBitmap(new ImageData(data, width, height));
    const canvas = Object.assign(document.createElement('canvas'), { width: sheet.drawnAt ?? 0, height: scale * down });
    const context = Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, {
      imageSmoothingQuality: 'high',
    });
    context.translate(canvas.width / 2, canvas.height / 2);
    context.rotate((sheet.turns * Math.PI) / 2);
    context.drawImage(picture, -size.width / 2, -size.height / 2, size.width, size.height);
    picture.close();
    if (!canvas.width || !this.#near.has(sheet)) return;
    sheet.box.querySelector('canvas')?.remove();
    sheet.box.prepend(canvas);
  }
}
