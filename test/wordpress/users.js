// The people of a WordPress site, each with a browser of their own.
import { after } from 'node:test';
import puppeteer from 'puppeteer-core';
import { endpoint } from '../support/site.js';

const browser = await puppeteer.connect({ browserWSEndpoint: endpoint });
after(() => browser.disconnect());

/** A page that can reach the site and nothing else. It gathers its requests and its errors. */
export async function openReader(site) {
  const page = await (await browser.createBrowserContext()).newPage();
  const [requests, errors] = [[], []];
  page.setDefaultTimeout(30_000);
  await page.setViewport({ width: 1366, height: 657 });
  await page.setRequestInterception(true);
  const reader = { page, requests, errors, blocked: null };
  page.on('request', (request) => {
    const url = request.url();
    requests.push(url);
    const isLocal = url.startsWith(`${site.origin}/`) || url.startsWith('data:');
    return isLocal && !reader.blocked?.test(url) ? request.continue() : request.abort();
  });
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('dialog', (dialog) => dialog.accept());
  return reader;
}

export async function follow(page, selector) {
  await Promise.all([page.waitForNavigation(), page.locator(selector).click()]);
}

export async function logIn(site, name) {
  const user = await openReader(site);
  const { page } = user;
  await page.goto(`${site.origin}/wp-login.php?redirect_to=/wp-admin/profile.php`);
  // The form moves the focus a moment after it loads, which would scatter typed keys.
  await page.$$eval(
    '#user_login, #user_pass',
    (all, name) => all.forEach((field) => (field.value = name)),
    name,
  );
  await follow(page, '#wp-submit');
  return user;
}
