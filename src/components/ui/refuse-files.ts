/** The browser would show a dropped log, perhaps on a projector. An open viewer's own listener accepts the drop. */
export function refuseFiles(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = 'none';
}
