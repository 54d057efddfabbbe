// The content security policy, in the two forms that the builds need. It lets no page send anything anywhere.
import { createHash } from 'node:crypto';

const SELF = "'self'";
const WEB_ASSEMBLY = "'wasm-unsafe-eval'";
/** For `style` attributes alone, which charts and highlighted code need. */
const INLINE = "'unsafe-inline'";

/** `own` is where a page's files come from. A one-file page has none. */
const directives = (...own) =>
  [
    ["default-src 'none'"],
    ["connect-src 'none'"],
    // Only a Worker started from a blob inherits this policy. 'self' is for the service worker, which sees no log.
    ['worker-src', ...own, 'blob:'],
    ['img-src', ...own, 'data:', 'blob:'],
    ["base-uri 'none'"],
    ["form-action 'none'"],
  ].map((words) => words.join(' '));

/** Astro's `security.csp`. It adds the hashes of inline scripts. */
export const sitePolicy = {
  directives: directives(SELF),
  scriptDirective: { resources: [SELF, WEB_ASSEMBLY] },
  styleDirective: {
    resources: [
      { resource: SELF, kind: 'element' },
      { resource: INLINE, kind: 'attribute' },
    ],
  },
};

const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Allows this script and this style sheet, and no other. */
export const oneFilePolicy = (script, style) =>
  [
    ...directives(),
    `script-src ${hashOf(script)} ${WEB_ASSEMBLY}`,
    `style-src ${hashOf(style)}`,
    `style-src-attr ${INLINE}`,
  ].join('; ');
