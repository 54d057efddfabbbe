export default {
  close: 'Close',
  loading: 'Loading…',
  loadFailed: 'This could not be loaded. It will appear when the connection is back.',
  retry: 'Try again',
  reloadHint: 'If it still does not, reload the page.',
  startAgain: 'Start again',
  copy: 'Copy',
  tryIt: 'Try it',
  needsScript: 'The interactive parts of this page need JavaScript.',
  copied: 'Copied',
  selected: 'Selected: now copy it',
  qrCode: 'QR code of the link',
  noQrCode: 'This link is too long for a QR code. Copy it instead.',
  onlyHere:
    'This address works on this computer only. For students’ devices, serve the course on your network or host it.',
  onlyIn: (language: string) => `This has not been translated yet, so it is shown in ${language}.`,
};
