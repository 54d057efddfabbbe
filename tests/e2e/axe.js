import { AxeBuilder } from '@axe-core/playwright';

/** What axe finds wrong with the page at rest. `configure` can narrow the check. */
export async function violationsOn(page, configure = (axe) => axe) {
  // Text that is still fading in has too little contrast.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  // Describing every element that passes would take as long as checking it.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await configure(axe).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 120)).join(' ')}`);
}
