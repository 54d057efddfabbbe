import ScenarioPage from '../course/scenario/ScenarioPage.svelte';
import { start } from '../ui/start.ts';
import '../../styles/base.css';

void start(ScenarioPage);
