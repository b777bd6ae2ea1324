// Keeps a press on the control that it was aimed at, where the page moves under the pointer.

/** Safari counts no taps, so there a double tap is told by time and place. */
const DOUBLE_TAP = { ms: 300, pixels: 24 };

/** For a button that something else takes the place of: the rest of a double click then does nothing. */
export const withoutEcho =
  (act: (event: MouseEvent) => unknown) =>
  (first: MouseEvent): void => {
    const isEcho = (next: MouseEvent) =>
      next.detail > 1 ||
      (matchMedia('(pointer: coarse)').matches &&
        next.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
        Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) < DOUBLE_TAP.pixels);
    const swallow = (next: MouseEvent) => {
      if (!isEcho(next)) return removeEventListener('click', swallow, true);
      next.preventDefault();
      next.stopImmediatePropagation();
    };
    // A click made by the keyboard has no count.
    if (first.detail) addEventListener('click', swallow, true);
    act(first);
  };

/** A press that opens a menu or starts a drag has no `mouseup`. */
const RELEASES = ['mouseup', 'dragend', 'contextmenu', 'input', 'keydown'];
let isPressed = false;
let waiting: (() => void)[] = [];

function press(): void {
  isPressed = true;
}

function release(): void {
  isPressed = false;
  // The click follows in this same task.
  for (const act of waiting) setTimeout(act);
  waiting = [];
}

/** Must have been called before the press that `afterPress` is to wait for. */
export function watchPresses(): void {
  addEventListener('mousedown', press, true);
  for (const type of RELEASES) addEventListener(type, release, true);
}

/** Holds back what would move the page until a click that has begun has landed. */
export function afterPress(act: () => void): void {
  if (isPressed) waiting.push(act);
  else act();
}
