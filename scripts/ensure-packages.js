// Lets `npm start` and `npm test` be the first command after a clone.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/vite')) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
