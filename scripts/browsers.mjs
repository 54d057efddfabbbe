/** The oldest browsers that the site and the one-file pages are built for. docs/hosting.md names them too. */
export const target = ['safari16.4', 'ios16.4', 'chrome111', 'firefox121'];
