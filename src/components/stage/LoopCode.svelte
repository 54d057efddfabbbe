<script lang="ts">
  import type { Phase } from '#analysis/playback/beats.ts';
  import type { HighlightedLoop } from './loop-code.ts';
  import { reveal } from './scroll.ts';

  const { loop, phase }: { loop: HighlightedLoop; phase: Phase } = $props();
</script>

<ol class="plain" {@attach (list) => void (phase && reveal(list, list.querySelector('[aria-current]')))}>
  {#each loop as line (line)}
    <li aria-current={line.phases.includes(phase) ? 'location' : undefined}>
      <code>
        {#each line.tokens as [text, color], index (index)}<span style:color>{text}</span>{/each}
      </code>
    </li>
  {/each}
</ol>

<style>
  ol {
    padding-bottom: 0.4em;
    overflow: hidden;
    /* The longest line must fit its column, even beside the studio's editor. */
    font-size: min(var(--code-size), 1.19cqi);
    line-height: 1.25;
  }
  li {
    padding-inline: 0.7em 0;
    white-space: pre;
  }
  [aria-current] {
    background: var(--mark-wash);
    box-shadow: inset 0.3em 0 var(--ink);
  }
  @container stage (max-width: 62em) {
    ol {
      font-size: var(--code-size);
    }
    li:not([aria-current]) {
      display: none;
    }
  }
</style>
