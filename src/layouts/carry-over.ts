import { carryOver } from '#components/course/progress-upkeep.ts';
import type { ProgressKey } from '#components/course/progress.ts';
import { pageData } from '#components/ui/page-data.ts';

pageData<{ progress: ProgressKey }>().props.progress.moves?.forEach(carryOver);
