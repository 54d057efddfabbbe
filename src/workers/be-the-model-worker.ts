import { playReplies } from '../runs/play-replies.ts';

self.onmessage = ({ data, ports: [port] }: MessageEvent<Parameters<typeof playReplies>>) =>
  playReplies(...data).then(
    (seated) => port?.postMessage(seated),
    () => port?.postMessage(undefined),
  );
