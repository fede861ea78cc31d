const DOUBLE_TAP_MS = 400;
/** How far a finger may stray between the halves of a double tap. */
const DOUBLE_TAP_PX = 24;
const BUTTONS = 'button, .button, summary, a[href]';

const seconds = new WeakSet<Event>();
let secondAllowed = false;

/** For a button that may be pressed twice. Whatever the second click lands on must then ask `isSecondClick`. */
export function allowSecondClick(): void {
  secondAllowed = true;
}

export function isSecondClick(click: Event): boolean {
  return seconds.has(click);
}

/** Stops the second half of a double click or tap. It goes by place, since the first half may have changed the button. */
export function guardDoubleClicks(): void {
  let touched = false;
  let last: MouseEvent | null = null;

  // Not every phone's browser counts taps.
  const tappedAgain = (click: MouseEvent): boolean =>
    last !== null &&
    click.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < DOUBLE_TAP_PX;

  function onclick(click: MouseEvent): void {
    const { target, detail: clicks } = click;
    // A key or a script makes a click with no count, and a label passes its own on to its input.
    if (clicks === 0 || !(target instanceof Element) || target.matches('input') || !target.closest(BUTTONS)) return;
    const second = touched ? tappedAgain(click) : clicks > 1;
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
