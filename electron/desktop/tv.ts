import type { Display, Machine } from '../../protocol/machine';

/** Which of `displays`, primary first, takes the board; none with only one, or while the chosen one is away. */
export function tvAmong<Screen extends Display>(
  displays: readonly Screen[],
  choice: Machine['tv'],
): Screen | undefined {
  if (displays.length < 2 || choice === 'none') return undefined;
  if (choice === 'auto') return displays[1];
  const sameSize = ({ width, height }: Display): boolean => width === choice.width && height === choice.height;
  // An id can pass to another screen, which then gives itself away by its label.
  const otherLabel = ({ label }: Display): boolean => label !== '' && choice.label !== '' && label !== choice.label;
  return (
    displays.find((display) => display.id === choice.id && display.id !== -1 && !otherLabel(display)) ??
    displays
      .slice()
      .reverse()
      .find((display) => display.label === choice.label && (display.label !== '' || sameSize(display)))
  );
}
