/** An attachment for what unfolds in a long page, perhaps below its edge. */
export function reveal(element: Element): void {
  element.scrollIntoView({ block: 'nearest' });
}
