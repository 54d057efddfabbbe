/** Whether the address holds a scenario. It stands alone because every lesson asks, and should load nothing more. */
export const hasSharedScenario = (): boolean => /^#v\d+=/.test(location.hash);

/** The event on `window` by which a shared scenario says that its stage is on the page. */
export const SHOWN = 'scenario-shown';
