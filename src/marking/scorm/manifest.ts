import { fingerprint } from '#outline/fingerprint.ts';

export const LAUNCH_FILE = 'index.html';

/** All that the schema allows. */
const LONGEST_TITLE = 200;

/** XML cannot hold control characters or half of a pair, not even escaped. */
const xmlText = (text: string): string =>
  [...text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ').trim()]
    .slice(0, LONGEST_TITLE)
    .join('')
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * A platform keeps progress under the item's identifier, and wipes it when a new package has another. An own lesson's
 * key follows its title, so all own lessons use the same one. There is no mastery score, with which Moodle would fail
 * a student who only paused.
 */
export function manifestOf(key: string, title: string): string {
  const isOwn = key.startsWith('own:');
  const item = isOwn ? 'own-lesson' : key;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="agent-loop-lab-${isOwn ? `own-${fingerprint(key)}` : key}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>${xmlText(title)}</title>
      <item identifier="item-${item}" identifierref="resource" isvisible="true">
        <title>${xmlText(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="resource" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_FILE}">
      <file href="${LAUNCH_FILE}"/>
    </resource>
  </resources>
</manifest>
`;
}
