// Finds Chromium, Firefox and WebKit for the browser tests, and installs them where they are missing.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { attempt, fail } from './shell.js';

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @param {string} name */
function installDebianPackage(name) {
  if (process.getuid?.() !== 0 || !attempt('apt-get', ['update', '-qq'])) return;
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  attempt('apt-get', ['install', '-y', '-qq', name]);
}

export function ensureChromium() {
  const find = () =>
    process.env.CHROMIUM ??
    onPath('chromium', 'google-chrome', 'chromium-browser') ??
    [chromium.executablePath()].find(existsSync);
  if (!find()) installDebianPackage('chromium');
  if (!find())
    attempt(process.execPath, ['node_modules/playwright-core/cli.js', 'install', 'chromium']);
  return (
    find() ?? fail('The browser tests need Chromium. Install it, or set CHROMIUM to its path.')
  );
}

export function ensureFirefox() {
  const find = () => process.env.FIREFOX ?? onPath('firefox-esr', 'firefox');
  if (!find()) installDebianPackage('firefox-esr');
  return find() ?? fail('The browser tests need Firefox. Install it, or set FIREFOX to its path.');
}

/** Safari's engine, as Linux has it: its driver, and a screen for it, since it has no headless mode. */
export function ensureWebKit() {
  if (process.platform !== 'linux') return null;
  const packages = { WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' };
  const [driver, screen] = Object.entries(packages).map(([program, name]) => {
    if (!onPath(program)) installDebianPackage(name);
    return onPath(program) ?? fail(`The browser tests need ${program}. Debian has it in ${name}.`);
  });
  return { driver, screen };
}

export function launchChromium() {
  return chromium.launch({ executablePath: ensureChromium(), args: ['--disable-quic'] });
}
