import type { Display, Machine } from '../host/schemas/machine';

/** Which of `displays`, primary first, takes the board; none with only one, or while the chosen one is away. */
export function tvAmong<Screen extends Display>(
  displays: readonly Screen[],
  choice: Machine['tv'],
): Screen | undefined {
  if (displays.length < 2 || choice === 'none') return undefined;
  if (choice === 'auto') return displays[1];
  const sameSize = ({ width, height }: Display): boolean => width === choice.width && height === choice.height;
  return (
    displays.find(({ id }) => id === choice.id && id !== -1) ??
    displays
      .slice()
      .reverse()
      .find((display) => display.label === choice.label && (display.label !== '' || sameSize(display)))
  );
}
