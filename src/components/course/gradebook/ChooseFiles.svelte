<script lang="ts">
  import type { GivenFile } from '#marking/class/read-submissions.ts';
  import { pickedFiles } from '#workers/dropped-files.ts';

  interface Props {
    label: string;
    /** The button's other classes. */
    look?: string;
    isFolder?: boolean;
    disabled?: boolean;
    onfiles: (files: GivenFile[]) => void;
  }

  const { label, look, isFolder = false, disabled = false, onfiles }: Props = $props();

  function onchange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = currentTarget.files ? pickedFiles(currentTarget.files) : [];
    // Otherwise a newer file of the same name could not be chosen next.
    currentTarget.value = '';
    if (files.length) onfiles(files);
  }
</script>

<label class={['button', look]}>
  {label}
  <input class="visually-hidden" type="file" multiple webkitdirectory={isFolder || undefined} {disabled} {onchange} />
</label>
