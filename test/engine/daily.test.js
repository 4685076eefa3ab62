import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { decodeDays, encodeDays } from '../../dist/lib/engine/saved/days-format.js';
import { addDays, bestStreak, mergeDays, streakOn } from '../../dist/lib/engine/saved/days.js';
import { holds } from '../support/properties.js';

const DATES = Array.from({ length: 12 }, (_, day) => addDays('2026-12-25', day));
const count = fc.option(fc.nat(99), { nil: undefined });
const day = fc.record({ tried: fc.nat(999), won: fc.boolean(), moves: count, strikes: count });
const records = fc.dictionary(fc.constantFrom(...DATES), day);
const plain = (days) => JSON.parse(JSON.stringify(days));

test('a daily record comes back whole, and release 8f7280e still reads its first fields', () => {
  holds(300, records, (days) => {
    const text = encodeDays(days);
    assert.deepEqual(plain(decodeDays(text)), plain(days));
    const asReleased = [...text.matchAll(/([\d-]{10}):(\d+):(\d)/g)].map((entry) => entry.slice(1));
    assert.deepEqual(
      [text.slice(0, 2), asReleased],
      [
        '1|',
        Object.entries(days).map(([date, { tried, won }]) => [date, `${tried}`, won ? '1' : '0']),
      ],
    );
  });
});

test('a merge loses no win and no count, and a second one changes nothing', () => {
  holds(300, records, records, (days, others) => {
    const merged = mergeDays(days, others);
    for (const date of DATES) {
      const both = [days[date], others[date]].filter(Boolean);
      assert.equal(
        merged[date]?.won ?? false,
        both.some(({ won }) => won),
      );
      assert.equal(merged[date]?.tried ?? 0, Math.max(0, ...both.map(({ tried }) => tried)));
    }
    assert.equal(encodeDays(mergeDays(merged, others)), encodeDays(merged));
  });
});

test('a merge with an older release’s win makes up no count of strikes', () => {
  const merged = mergeDays(decodeDays('1|2026-12-25:1:0::0'), decodeDays('1|2026-12-25:30:1'));
  assert.equal(encodeDays(merged), '1|2026-12-25:30:1');
});

test('the best streak is the longest row of won days, and never under the current one', () => {
  holds(300, records, (days) => {
    const rows = DATES.map((date) => (days[date]?.won ? 'w' : ' '))
      .join('')
      .split(' ');
    assert.equal(bestStreak(days), Math.max(...rows.map(({ length }) => length)));
    for (const date of DATES) assert.ok(streakOn(date, days) <= bestStreak(days));
  });
});

test('a damaged date is passed over', () => {
  assert.equal(bestStreak(decodeDays('1|2026-99-99:3:1,2026-12-25:8:1')), 1);
});
