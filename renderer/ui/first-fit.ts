/**
 * The first of the steps 0 to `last` that fits, where all later ones do too; `last` if none does. Each try costs a layout,
 * so after step 0, which usually fits, the rest are halved.
 */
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
