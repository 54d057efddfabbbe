<script lang="ts">
  const { label, onfile }: { label: string; onfile: (file: File) => unknown } = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onfile(file);
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  }
</script>

<label class="button">{label}<input class="visually-hidden" type="file" {onchange} /></label>
