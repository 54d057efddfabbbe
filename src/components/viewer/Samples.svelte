<script lang="ts">
  import { LOG_FORMATS } from '#session/formats.ts';
  import { viewerWords } from './words/index.ts';

  interface Props {
    /** File names of the form `<subject>.<format>.<extension>`. */
    names: readonly string[];
    disabled: boolean;
    onchoose: (name: string) => void;
  }

  const { names, disabled, onchoose }: Props = $props();

  const t = viewerWords().viewer;
  const samples = $derived(
    Object.entries(t.samples).flatMap(([subject, label]) =>
      Object.entries(LOG_FORMATS).flatMap(([format, { name: tool }]) =>
        names.filter((name) => name.startsWith(`${subject}.${format}.`)).map((name) => ({ name, label, tool })),
      ),
    ),
  );
</script>

<div>
  <h3>{t.samplesTitle}</h3>
  <ul class="plain">
    {#each samples as { name, label, tool } (name)}
      <li>
        <button type="button" class="button" {disabled} onclick={() => onchoose(name)}>
          {label} <span class="muted">{tool}</span>
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  h3 {
    margin-bottom: 0.5em;
    font-size: 1em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10em, 1fr));
    gap: 0.5em;
  }
  button {
    flex-direction: column;
    align-items: start;
    gap: 0.1em;
    width: 100%;
    height: 100%;
    padding: 0.55em 0.75em;
    border-color: var(--rule);
    text-align: start;
  }
  span {
    font-size: 0.875em;
    font-weight: 400;
  }
</style>
