<script lang="ts">
  import type { OfferedLesson } from './lessons.ts';
  import { handInWords } from './words/index.ts';

  interface Props {
    lessons: readonly OfferedLesson[];
    picked: readonly OfferedLesson[];
    onpick: (keys: string[]) => void;
  }

  const { lessons, picked, onpick }: Props = $props();

  const t = handInWords();
  const toggle = (lesson: OfferedLesson) =>
    onpick(lessons.filter((each) => picked.includes(each) !== (each === lesson)).map(({ key }) => key));
</script>

<details class="card">
  <summary><b>{t.pick}</b> <span class="muted">{t.picked(picked.length, lessons.length)}</span></summary>
  <ul class="plain body">
    {#each lessons as lesson (lesson)}
      <li>
        <label class="option">
          <input type="checkbox" checked={picked.includes(lesson)} onchange={() => toggle(lesson)} />
          {lesson.number}. {lesson.title}
        </label>
      </li>
    {/each}
  </ul>
</details>
