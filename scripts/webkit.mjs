import { existsSync, readdirSync } from 'node:fs';
import { onPath } from './chromium.mjs';

/** Debian's packages for a real WebKit that a test can drive. */
export const WEBKIT_PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth'];

export const hasWebKit = () => ['WebKitWebDriver', 'xvfb-run', 'xauth'].every(onPath);

/** It is under a folder that is named for the machine's architecture. */
export const findMiniBrowser = () =>
  readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
