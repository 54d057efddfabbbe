import { configureGlobal } from 'fast-check';

// Every run tries the same cases, so a failure can be repeated. SEED tries others.
configureGlobal({ seed: Number(process.env.SEED ?? 1) });
