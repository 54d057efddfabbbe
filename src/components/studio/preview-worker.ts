import type { CheckRequest } from '../../workers/scenario-host.ts';
import { previewOf } from './preview.ts';

// A rejected promise would not reach the page, and a reported error does.
self.onmessage = ({ data }: MessageEvent<CheckRequest>) =>
  previewOf(data.yaml, data.locale).then((checked) => self.postMessage(checked), reportError);
