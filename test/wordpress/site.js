// A throwaway copy of Debian's WordPress, with a database of its own, on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../support/free-port.js';

const WORDPRESS = process.env.WORDPRESS ?? '/usr/share/wordpress';
const here = (file) => join(import.meta.dirname, file);

async function until(what, isReady) {
  for (let tries = 0; tries < 600; tries++) {
    if (await isReady()) return;
    await sleep(100);
  }
  throw new Error(`${what} did not start.`);
}

export async function startWordPress() {
  const folder = mkdtempSync(join(tmpdir(), 'flood-it-wordpress-'));
  const [root, data, socket] = ['site', 'data', 'socket'].map((name) => join(folder, name));
  const host = `127.0.0.1:${await freePort()}`;
  const origin = `http://${host}`;
  const env = { ...process.env, SITE_SOCKET: socket, SITE_ORIGIN: origin };
  const php = (...args) => execFileSync('php', args, { cwd: root, env });

  // However the check ends, it leaves no server and no files.
  const servers = [];
  const start = (program, args) => {
    servers.push(spawn(program, args, { cwd: root, env, stdio: 'ignore' }));
    servers.at(-1).unref();
  };
  process.on('exit', () => {
    for (const server of servers) server.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

  // Debian links some files to other packages, so links are followed.
  execFileSync('cp', ['-RL', WORDPRESS, root]);
  mkdirSync(join(root, 'wp-content/mu-plugins'));
  copyFileSync(here('must-use.php'), join(root, 'wp-content/mu-plugins/must-use.php'));
  copyFileSync(here('wp-config.php'), join(root, 'wp-config.php'));

  const database = ['--no-defaults', `--datadir=${data}`, `--user=${userInfo().username}`];
  execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal']);
  start('/usr/sbin/mariadbd', [...database, `--socket=${socket}`, '--skip-networking']);
  await until('MariaDB', () => existsSync(socket));
  php(here('install.php'));

  start('php', ['-S', host]);
  await until('PHP', () => fetch(`${origin}/readme.html`, { method: 'HEAD' }).catch(() => null));

  return {
    origin,
    /** Runs PHP inside the site. */
    run: (code) => php('-r', `require 'wp-load.php'; ${code}`).toString(),
    log() {
      const file = join(root, 'debug.log');
      return existsSync(file) ? readFileSync(file, 'utf8') : '';
    },
  };
}
