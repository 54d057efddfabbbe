import { serveLogs } from './log-service.ts';

serveLogs(self);
