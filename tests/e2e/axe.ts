import axe from 'axe-core';

export async function axeFaults(page, name, rules = {}) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async (rules) => (await globalThis.axe.run({ resultTypes: ['violations'], rules })).violations,
    rules,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}: ${id} in ${html.slice(0, 100)}`));
}
