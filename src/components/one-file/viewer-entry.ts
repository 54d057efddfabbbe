import '#styles/base.css';
import { start } from '../ui/start.ts';
import ViewerPage from './ViewerPage.svelte';

void start(ViewerPage);
