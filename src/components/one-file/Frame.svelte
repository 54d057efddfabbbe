<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    description: string;
    tools?: Snippet;
    children: Snippet;
  }

  const { title, description, tools, children }: Props = $props();
</script>

<main>
  <article class="page prose">
    <header class="wide row">
      <h1>{title}</h1>
      <p class="muted">{description}</p>
      {@render tools?.()}
    </header>
    {@render children()}
  </article>
</main>

<style>
  @import '../../styles/base.css';
  @import '../../styles/prose.css';

  article {
    padding-bottom: 2rem;
  }
  article > header.wide {
    margin-block: 0.9rem -0.9rem;
  }
  h1 {
    margin-right: auto;
    font-size: clamp(1.35rem, 2.4vw, 1.85rem);
    overflow-wrap: anywhere;
  }
</style>
