// Gives the keyboard's place a home when a render takes away or disables the control that had it. An element around the
// control names the home with `data-home`, a selector. The nearest that leads to something focusable is taken.
import type { LitElement } from 'lit';

export function keepFocusAtHome(host: LitElement): void {
  const focused = () => (host.shadowRoot ?? document).activeElement;
  let held: Element | null = null;
  let homes: string[] = [];
  host.addController({
    hostUpdate() {
      held = focused();
      homes = [];
      for (let box = held?.closest('[data-home]'); box; box = box.parentElement?.closest('[data-home]')) {
        homes.push(box.getAttribute('data-home') as string);
      }
    },
    hostUpdated() {
      if (!held) return;
      if (held.isConnected && !held.matches(':disabled')) {
        // A control that was only moved within its list loses the keyboard too.
        if (document.activeElement === document.body) (held as HTMLElement).focus({ preventScroll: true });
        return;
      }
      for (const home of homes.flatMap((selector) => [...host.renderRoot.querySelectorAll<HTMLElement>(selector)])) {
        home.focus({ preventScroll: true });
        if (focused() === home) return;
      }
    },
  });
}
