/** An attachment for content that may open below the visible part of a long page. */
export function reveal(element: Element): void {
  element.scrollIntoView({ block: 'nearest' });
}
