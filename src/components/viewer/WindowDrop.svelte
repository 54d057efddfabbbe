<!-- The whole window takes a drop: one that missed would make the browser show the file, perhaps on a projector. -->
<script lang="ts">
  import type { DroppedFile } from '#machines/viewer.ts';
  import { droppedFiles } from '#workers/dropped-files.ts';

  const { ondrag, onfiles }: { ondrag: (isOver: boolean) => void; onfiles: (files: DroppedFile[]) => void } = $props();

  function ondragover(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = 'copy';
    ondrag(true);
  }

  async function ondrop(event: DragEvent) {
    ondrag(false);
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    onfiles(await droppedFiles(event.dataTransfer));
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={() => ondrag(false)} />
