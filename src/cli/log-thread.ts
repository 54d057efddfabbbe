import { workerData } from 'node:worker_threads';
import { jobReader } from '#logs/folder/job.ts';
import { connect } from '#workers/protocol.ts';
import { digestOf } from './digests.ts';
import { diskSource } from './disk-files.ts';

connect(workerData.port, { readJob: jobReader(diskSource, digestOf(workerData.name, workerData.tariff)) });
