// Every file of this folder in one page, for `npm test`, which thus loads the element only once.
// web-test-runner.config.js gives the list.
for (const file of window.testFiles) await import(`./${file}`);
