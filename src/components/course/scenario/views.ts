import type { Views } from '../view.ts';
import * as RunMap from './RunMap.view.svelte';
import * as Simulator from './Simulator.view.svelte';

/** All that a scenario's outline needs. */
export const scenarioViews = { Simulator, RunMap } as unknown as Views;
