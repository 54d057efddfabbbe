// Astro's command line with its telemetry off, which only an environment variable can do for one project.
process.env.ASTRO_TELEMETRY_DISABLED = '1';
await import('../node_modules/astro/bin/astro.mjs');
