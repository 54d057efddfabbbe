import { start } from '../ui/start.ts';
import '../../styles/base.css';
import ViewerPage from './ViewerPage.svelte';

void start(ViewerPage);
