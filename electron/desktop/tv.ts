import type { Display, Machine } from '../../protocol/machine';

/** The display for the board (`displays` has the primary first). None with one display, or the chosen one unplugged. */
export function tvAmong<Screen extends Display>(
  displays: readonly Screen[],
  choice: Machine['tv'],
): Screen | undefined {
  if (displays.length < 2 || choice === 'none') return undefined;
  if (choice === 'auto') return displays[1];
  const sameSize = ({ width, height }: Display): boolean => width === choice.width && height === choice.height;
  // An id can be reused for another screen, so compare the labels too.
  const otherLabel = ({ label }: Display): boolean => label !== '' && choice.label !== '' && label !== choice.label;
  return (
    displays.find((display) => display.id === choice.id && display.id !== -1 && !otherLabel(display)) ??
    displays
      .slice()
      .reverse()
      .find((display) => display.label === choice.label && (display.label !== '' || sameSize(display)))
  );
}
