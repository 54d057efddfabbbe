<script lang="ts">
  import { replyWords } from './words/index.ts';
  import type { Known } from '../../../scenario/engine/model-knowledge.ts';
  import { argumentsOf, formFor, type Field, type OwnReply } from '../../../scenario/engine/own-reply.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import ArgumentField from './ArgumentField.svelte';
  import { ANSWER, type Typing } from './typing.ts';

  interface Props {
    known: Known;
    disabled: boolean;
    typing: Typing;
    ontype: (typing: Typing) => void;
    onsend: (reply: OwnReply) => void;
  }

  const { known, disabled, typing, ontype, onsend }: Props = $props();

  const t = replyWords();
  const { tool: chosen, forms } = $derived(typing);
  const tool = $derived(
    chosen === ANSWER ? undefined : (known.tools.find(({ name }) => name === chosen) ?? known.tools[0]),
  );
  const name = $derived(tool?.name ?? ANSWER);
  const typed = $derived(forms[name] ?? {});
  const fields = $derived(tool ? formFor(tool, known, typed) : []);
  const words: Field = $derived({
    name: t.answerField,
    isRequired: !tool,
    offers: tool ? [] : t.answers,
    value: typed['say'] ?? (tool ? '' : (t.answers[0] ?? '')),
  });
  const options = $derived([
    ...known.tools.map((each) => ({ value: each.name, label: each.name })),
    { value: ANSWER, label: t.answer },
  ]);

  const type = (key: string, value: string) =>
    ontype({ tool: name, forms: { ...forms, [name]: { ...typed, [key]: value } } });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const say = words.value.trim();
    onsend({ ...(say && { say }), ...(tool && { call: { name, arguments: argumentsOf(fields) } }) });
  }
</script>

{#snippet argumentFields(isRequired: boolean)}
  {#each fields.filter((field) => field.isRequired === isRequired) as field (field.name)}
    {const description = $derived(t.parameters[field.name] ?? field.description)}
    <ArgumentField
      field={{ ...field, description }}
      pickLine={t.pickLine}
      onchange={(value) => type(field.name, value)}
    />
  {/each}
  {#if words.isRequired === isRequired}
    <ArgumentField field={words} isProse pickLine={t.pickLine} onchange={(value) => type('say', value)} />
  {/if}
{/snippet}

<form {onsubmit}>
  <fieldset class="flow" {disabled}>
    <div class="tools">
      <Segmented label={t.kindOfReply} {options} value={name} onchange={(value) => ontype({ tool: value, forms })} />
    </div>
    <p class="muted">{tool ? tool.description : t.answerNote}</p>
    {@render argumentFields(true)}
    {#if tool}
      <details class="flow">
        <summary class="muted">{t.more}</summary>
        {@render argumentFields(false)}
      </details>
    {/if}
  </fieldset>
  <button class="button primary" disabled={disabled || (!tool && !words.value.trim())}>{t.send}</button>
</form>

<style>
  form {
    --flow: 0.45em;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  fieldset {
    flex: 1;
    min-width: 0;
    min-height: 0;
    margin: 0;
    padding: 0.2em 0.7em;
    overflow: hidden auto;
    border: 0;
  }
  .tools :global(.segmented) {
    display: flex;
    flex-wrap: wrap;
  }
  p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    line-height: 1.4;
  }
  summary {
    font-size: 0.9em;
  }
  .primary {
    min-height: max(2.2em, 44px);
    margin: 0.4em 0.7em 0.7em;
  }
</style>
