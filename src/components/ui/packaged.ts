// Every page imports this, so it must import nothing: Svelte's runtime would move into the script that all pages load.

/** Whether this code was built for a SCORM package, where it runs in a learning platform's frame and not on the site. */
export const isPackaged = import.meta.env.MODE === 'package';
