export interface Slide {
  /** Children of the article. */
  readonly elements: HTMLElement[];
  /** The one part to show of a widget that marks several with `data-slide`. */
  readonly part?: number;
  /** The step at which the stage is shown again. */
  readonly cue?: string;
  readonly notes: HTMLElement[];
}

const STANDS_ALONE = '.wide, [data-question], [data-outcome], .summary';
const LEFT_OUT = 'script, style, [data-lesson], [data-self-study]';

/** Cuts a lesson at each heading, widget and question. Every edition has the same structure, so also the same slides. */
export function slidesOf(article: HTMLElement): Slide[] {
  const slides: Slide[] = [];
  /** The run of prose that the next paragraph joins. */
  let prose: Slide | undefined;
  for (const element of article.querySelectorAll<HTMLElement>(`:scope > :not(${LEFT_OUT})`)) {
    const cue = element.querySelector<HTMLElement>(':scope > [data-cue]')?.dataset['cue'];
    const stage = article.querySelector<HTMLElement>('#stage');
    if (element.matches('[data-teacher-note]')) {
      slides.at(-1)?.notes.push(element);
    } else if (cue !== undefined && stage) {
      slides.push({ elements: [stage], part: 0, cue, notes: [] });
      prose = undefined;
    } else if (element.matches(STANDS_ALONE)) {
      // A heading with nothing under it but a question or a widget would be a slide of its own, and says little.
      if (prose?.elements.length === 1 && prose.elements[0]?.matches('h2')) slides.pop();
      const notes: HTMLElement[] = [];
      const parts = element.querySelectorAll('[data-slide]').length;
      slides.push(
        ...(parts
          ? Array.from({ length: parts }, (_, part) => ({ elements: [element], part, notes }))
          : [{ elements: [element], notes }]),
      );
      prose = undefined;
    } else if (prose && !element.matches('h2')) {
      prose.elements.push(element);
    } else {
      slides.push((prose = { elements: [element], notes: [] }));
    }
  }
  return slides;
}

/** Takes everything else off the screen. With no slide, it puts the whole lesson back. */
export function showOnly(article: HTMLElement, slide: Slide | undefined): void {
  for (const element of article.querySelectorAll<HTMLElement>(':scope > *')) {
    element.toggleAttribute('data-offstage', slide !== undefined && !slide.elements.includes(element));
    element
      .querySelectorAll('[data-slide]')
      .forEach((part, index) =>
        part.toggleAttribute('data-offstage', slide?.part !== undefined && index !== slide.part),
      );
  }
}
