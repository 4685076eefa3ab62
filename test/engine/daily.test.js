import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { decodeDays, encodeDays } from '../../dist/lib/engine/saved/days-format.js';
import { addDays, mergeDays, streaksOn } from '../../dist/lib/engine/saved/days.js';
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

test('the best streak is the longest row of won days, and the streak the row that reaches today', () => {
  holds(300, records, fc.nat(DATES.length - 2), (days, today) => {
    const marks = DATES.map((date) => (days[date]?.won ? 'w' : ' ')).join('');
    const [, row] = /(w*) {0,2}$/.exec(marks.slice(0, today + 2));
    assert.deepEqual(streaksOn(DATES[today], days), {
      streak: row.length,
      best: Math.max(...marks.split(' ').map(({ length }) => length)),
      won: marks.replaceAll(' ', '').length,
    });
  });
});

test('a damaged date is passed over', () => {
  assert.equal(streaksOn('2026-12-25', decodeDays('1|2026-99-99:3:1,2026-12-25:8:1')).won, 1);
});
