import { checkScenario } from '../../runs/check-scenario.ts';
import type { CheckRequest } from '../../workers/scenario-host.ts';

self.onmessage = ({ data: { yaml, locale } }: MessageEvent<CheckRequest>) =>
  checkScenario(yaml, locale, (finding) => self.postMessage(finding)).catch(reportError);
