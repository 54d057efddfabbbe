import { mount, type ComponentProps } from 'svelte';
import { pageData } from './data.ts';
import Player from './Player.svelte';

mount(Player, { target: document.body, props: pageData<ComponentProps<typeof Player>>() });
