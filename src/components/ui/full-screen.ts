/** Where full screen is refused, as on an iPhone, the view still fills the window. */
export function setFullScreen(isOn: boolean): void {
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
}
