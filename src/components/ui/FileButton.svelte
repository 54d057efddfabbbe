<script lang="ts">
  import type { ClassValue } from 'svelte/elements';

  interface PickedFile {
    readonly path: string;
    readonly blob: File;
  }

  interface Props {
    label: string;
    takes?: 'file' | 'files' | 'folder';
    /** The button's other classes. */
    look?: ClassValue;
    disabled?: boolean;
    onfiles: (files: [PickedFile, ...PickedFile[]]) => unknown;
  }

  const { label, takes = 'file', look, disabled = false, onfiles }: Props = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [first, ...rest] = Array.from(input.files ?? [], (blob) => ({
      path: blob.webkitRelativePath || blob.name,
      blob,
    }));
    // Otherwise choosing the same file again, once it has changed, would do nothing.
    input.value = '';
    if (first) onfiles([first, ...rest]);
  }
</script>

<!-- A form around it has not been changed until the files are accepted, so it is not told of the input. -->
<label class={['button', look]}>
  {label}<input
    class="visually-hidden"
    type="file"
    multiple={takes === 'files'}
    webkitdirectory={takes === 'folder' || undefined}
    {disabled}
    oninput={(event) => event.stopPropagation()}
    {onchange}
  />
</label>

<style>
  label {
    position: relative;
  }
</style>
