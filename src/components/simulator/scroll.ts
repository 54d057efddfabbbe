/** An attachment that takes a box to its end when it is resized, or when anything in `shown` changes. */
export const keepAtEnd = (shown: readonly unknown[]) => (box: Element) => {
  const toEnd = () => shown && box.scrollTo(0, box.scrollHeight);
  const observer = new ResizeObserver(toEnd);
  observer.observe(box);
  toEnd();
  return () => observer.disconnect();
};
