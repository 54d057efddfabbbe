import LessonPage from '#components/course/LessonPage.svelte';
import { loadViews } from '#components/course/load-views.ts';
import { start } from '#components/ui/start.ts';

void start(LessonPage, async ({ outline }) => ({ views: await loadViews(outline) }));
