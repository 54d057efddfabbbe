import '#styles/base.css';
import ScenarioPage from '../course/scenario/ScenarioPage.svelte';
import { start } from '../ui/start.ts';

void start(ScenarioPage);
