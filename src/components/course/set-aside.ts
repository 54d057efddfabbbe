/** The article's parts, with each heading and the prose under it as one. */
function passagesOf(article: Element): Element[][] {
  const passages: Element[][] = [];
  let prose: Element[] | undefined;
  for (const element of article.children) {
    if (element.matches('[data-teacher-note]')) passages.at(-1)?.push(element);
    else if (element.matches('header, .wide, [data-question], [data-outcome], .summary, [data-self-study]')) {
      passages.push([element]);
      prose = undefined;
    } else if (prose && !element.matches('h2')) prose.push(element);
    else passages.push((prose = [element]));
  }
  return passages;
}

/**
 * Takes out of a lesson whatever quotes the figures of `scenario` or points at its steps, and adds `note` under the
 * stage. The way back is to load the page again.
 */
export function setAside(scenario: string, note: string): void {
  const stage = document.querySelector('#stage');
  if (!stage?.parentElement) return;
  const aboutOriginal = `[data-fact][data-scenario="${CSS.escape(scenario)}"], [data-cue]`;
  for (const passage of passagesOf(stage.parentElement)) {
    // The stage stays, but a teacher's note on it was about the original.
    if (passage[0] === stage) passage.slice(1).forEach((element) => element.remove());
    else if (passage.some((element) => element.querySelector(aboutOriginal))) passage.forEach((each) => each.remove());
  }
  stage.after(Object.assign(document.createElement('p'), { className: 'set-aside', textContent: note }));
}

/** A lesson's title and goal can state the original's results too. Its number stays. */
export function retitle(title: string): void {
  const heading = document.querySelector('h1');
  heading?.replaceChildren(...heading.children, title);
  document.querySelector('h1 + p.muted')?.remove();
}
