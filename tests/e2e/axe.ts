import axe from 'axe-core';

export async function axeFaults(page, name) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async () => (await globalThis.axe.run({ resultTypes: ['violations'] })).violations,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}: ${id} in ${html.slice(0, 100)}`));
}
