export const SITE_NAME = 'Agent Loop Lab';
