import { logService } from './log-service.ts';

const serve = logService((reply) => self.postMessage(reply));
self.onmessage = ({ data }) => serve(data);
