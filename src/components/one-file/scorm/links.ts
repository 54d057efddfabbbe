import type { Outline } from '#outline/types.ts';

/**
 * A built-in lesson whose links open in a new tab, since one that opened in the platform's frame would end the visit.
 * `site` is where it was downloaded. Without https that is a teacher's own computer, which students cannot reach, so
 * links to the site's pages become plain words.
 */
export const withLinksLeaving = (outline: Outline, site: Pick<URL, 'origin' | 'protocol'>): Outline =>
  JSON.parse(JSON.stringify(outline), (_, node) => {
    const href = node?.tag === 'a' && node.attributes?.href;
    if (!href || href.startsWith('#')) return node;
    if (href.startsWith('/') && site.protocol !== 'https:') return { tag: 'span', children: node.children };
    const leaving = { href: new URL(href, site.origin).href, target: '_blank', rel: 'noopener noreferrer' };
    return { ...node, attributes: { ...node.attributes, ...leaving } };
  });
