import { checkScenario } from '../../runs/check-scenario.ts';
import type { CheckRequest } from '../../workers/scenario-host.ts';
import { previewOf } from './preview.ts';

// A rejected promise would not reach the page, and a reported error does.
self.onmessage = ({ data: { yaml, locale } }: MessageEvent<CheckRequest>) =>
  checkScenario(yaml, locale, (finding) =>
    self.postMessage(finding.type === 'played' ? { ...finding, preview: previewOf(finding.preview, locale) } : finding),
  ).catch(reportError);
