import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const { env, platform } = process;
const isRoot = process.getuid?.() === 0;

/** Each of these makes renderers or frames that cost more than the page under test. */
const UNUSED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  'RenderDocument',
];

/**
 * Keeps a test browser off the network. Chromium will not start as root with its sandbox on.
 * Puppeteer edits the list that it is given, so each launch needs its own.
 */
export const chromeArgs = () => [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  `--disable-features=${UNUSED_FEATURES}`,
  // With no graphics card, a window's toolbar and every frame of an animation cost real time.
  '--kiosk',
  '--disable-gpu',
  '--force-prefers-reduced-motion',
  ...(isRoot ? ['--no-sandbox'] : []),
];

const INSTALL_COMMANDS = {
  linux: 'sudo apt-get install chromium',
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
};

export function findOnPath(...names) {
  const folders = (env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findInstalled() {
  if (platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge']
      .flatMap((app) =>
        ['/', env.HOME].map((home) => join(home, `Applications/${app}.app/Contents/MacOS/${app}`)),
      )
      .find(existsSync);
  }
  if (platform === 'win32') {
    const roots = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean);
    return [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ]
      .flatMap((program) => roots.map((root) => join(root, program)))
      .find(existsSync);
  }
  return findOnPath(
    // Chromium with no windows around its pages, which the tests run a fifth faster in.
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'microsoft-edge',
  );
}

/** The path of Chrome, Chromium or Edge. As root on Debian, it installs one if there is none. */
export function findChrome() {
  if (env.CHROME_PATH) {
    if (existsSync(env.CHROME_PATH)) return env.CHROME_PATH;
    stop(`CHROME_PATH is ${env.CHROME_PATH}, and there is no such file.`);
  }
  if (!findInstalled() && isRoot && existsSync('/etc/debian_version')) {
    execSync(
      'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium-headless-shell',
      {
        stdio: 'inherit',
      },
    );
  }
  const command = INSTALL_COMMANDS[platform] ?? INSTALL_COMMANDS.linux;
  return (
    findInstalled() ??
    stop(`No Chrome, Chromium or Edge was found. Set CHROME_PATH, or run:\n\n  ${command}\n`)
  );
}

function stop(message) {
  console.error(message);
  process.exit(1);
}
