import { mount, type ComponentProps } from 'svelte';
import { pageData } from './data.ts';
import ViewerPage from './ViewerPage.svelte';

mount(ViewerPage, { target: document.body, props: pageData<ComponentProps<typeof ViewerPage>>() });
