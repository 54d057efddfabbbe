import '#styles/base.css';
import { start } from '../ui/start.ts';
import PlayerPage from './PlayerPage.svelte';

void start(PlayerPage);
