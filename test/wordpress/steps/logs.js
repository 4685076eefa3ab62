// What went wrong unseen during the steps before.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { author, reader, site } from '../blog.js';

test('no page threw, and PHP had nothing to say of the plugin', () => {
  assert.deepEqual([...author.errors, ...reader.errors], []);
  assert.doesNotMatch(site.log(), /plugins\/flood-it-5x5|called <strong>incorrectly/);
});
