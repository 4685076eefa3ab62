import { defineConfig } from 'vite';

// Shared by every bundle that scripts/build.js makes, and by `npm start`, which serves dist/.
export default defineConfig({
  appType: 'mpa',
  publicDir: false,
  build: { target: 'es2022' },
  preview: { port: 5173 },
});
