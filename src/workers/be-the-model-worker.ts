import { sitIn } from '../machines/be-the-model.ts';

self.onmessage = ({ data, ports: [port] }: MessageEvent<Parameters<typeof sitIn>>) =>
  sitIn(...data).then(
    (seated) => port?.postMessage(seated),
    () => port?.postMessage(undefined),
  );
