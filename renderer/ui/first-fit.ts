/** The first step from 0 to `last` that fits, else `last`. A binary search, since each try costs a layout. */
export function firstFit(last: number, fits: (step: number) => boolean): number {
  if (fits(0)) return 0;
  let [tooLarge, enough] = [0, last];
  while (enough - tooLarge > 1) {
    const step = Math.floor((tooLarge + enough) / 2);
    if (fits(step)) enough = step;
    else tooLarge = step;
  }
  return enough;
}
