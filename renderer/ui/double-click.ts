const DOUBLE_TAP_MS = 400;
/** The maximum distance between the two taps of a double tap. */
const DOUBLE_TAP_PX = 24;
const BUTTONS = 'button, .button, summary, a[href]';

const seconds = new WeakSet<Event>();
let secondAllowed = false;

/** Lets the next second click through. Its handler must check `isSecondClick`, as the button may have changed. */
export function allowSecondClick(): void {
  secondAllowed = true;
}

export function isSecondClick(click: Event): boolean {
  return seconds.has(click);
}

export function tappedAgain(last: MouseEvent | null, click: MouseEvent, withinPx: number): boolean {
  return (
    last !== null &&
    click.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < withinPx
  );
}

/** Blocks the second click of a double click or tap. Compares positions, as the first may have replaced the button. */
export function guardDoubleClicks(): void {
  let touched = false;
  let last: MouseEvent | null = null;

  function onclick(click: MouseEvent): void {
    const { target, detail: clicks } = click;
    // Skip clicks from a key or script (count 0), and those that a label forwards to its input.
    if (clicks === 0 || !(target instanceof Element) || target.matches('input') || !target.closest(BUTTONS)) return;
    // Some phone browsers don't count taps in `detail`.
    const second = touched ? tappedAgain(last, click, DOUBLE_TAP_PX) : clicks > 1;
    const allowed = secondAllowed;
    secondAllowed = false;
    if (second && !allowed) {
      click.preventDefault();
      click.stopImmediatePropagation();
      return;
    }
    if (second) seconds.add(click);
    last = click;
  }

  window.addEventListener('pointerdown', ({ pointerType }) => (touched = pointerType !== 'mouse'), true);
  window.addEventListener('click', onclick, true);
}
