import type { Meta } from '@storybook/web-components-vite';
import type { Args } from './support/args.js';
import { common, scene, WIDE, type Story } from './support/scene.js';

/** The default game: flood the board within the move limit, then press Check board. */
export default {
  ...common,
  title: 'Challenge',
  tags: ['autodocs'],
  args: { ...WIDE, mode: 'challenge' },
} satisfies Meta<Args>;

const WON = { status: 'complete', played: 8, score: 1000, says: '1,000' } as const;

/** The tag with no attributes shows this board. Eight moves is the fewest that flood it. */
export const Fresh = scene({}, { says: 'flood the board in 8 moves' });
export const RulesOpen = scene({ steps: 'rules' }, { areRulesOpen: true });
export const MidGame = scene({ steps: '1023' }, { played: 4, says: 'Teal took' });
/** A reader who comes back to a game saved by `persist` is greeted like this. Here `restore()` brings the game back. */
export const ResumedRun = scene({ steps: '1023 restore' }, { played: 4, says: 'Welcome back' });
/** While moves are left, Check board costs nothing. */
export const CheckedEarly = scene({ steps: '1023 check' }, { played: 4, says: '4 moves left' });
/** The board is flooded, and the player has yet to press Check board. A button on the board offers it too. */
export const FloodedButUnchecked = scene(
  { steps: '10231023' },
  { played: 8, says: 'All 25 tiles flooded', reads: 'Flooded in 8 moves. Check board' },
);
/** The last of the eight moves is played and tiles are left, so Undo stands out as the next thing to do. */
export const OutOfMoves = scene({ steps: '10231021' }, { played: 8, says: 'Out of moves' });
/** The player pressed Check board with no moves left, and the board is not flooded. */
export const FirstStrike = scene(
  { steps: '10231021 check' },
  { played: 8, strikes: 1, says: 'Strike: the board is not flooded' },
);
/** After one strike, the widget warns before a Check that would end the game. */
export const LastStrikeWarning = scene(
  { steps: '10231021 check undo 0' },
  { played: 8, strikes: 1, says: 'Check would cost your last strike' },
);
/** The board is flooded, but in nine moves. Undo can still save the game. */
export const OverTheLimit = scene(
  { steps: '123210231' },
  { played: 9, says: 'Over the limit', reads: 'Flooded in 9 moves. Over the limit' },
);
/** The player pressed Check board on a board flooded in nine moves. */
export const StrikeForTooManyMoves = scene(
  { steps: '123210231 check' },
  { played: 9, strikes: 1, says: 'Strike: too many moves' },
);
/** The row of moves makes room for each one past the limit. */
export const FarOverTheLimit = scene({ steps: '121212121212' }, { played: 12, reads: '4 over' });
/** With a limit above 24, the row of moves scrolls, and a bar shows how many are used. */
export const LongGame = scene(
  { seed: 'classic', size: '14', colors: 6, limit: 40, steps: '012345'.repeat(4) },
  { played: undefined, reads: 'Move 23' },
);
/** Exactly three routes win this board, and the Played so far control has them all. Each tile shows the move that took it. */
export const Complete: Story = {
  ...scene({ steps: '10231023 check' }, WON),
  argTypes: { steps: { options: ['10231023 check', '13210231 check', '13231023 check'] } },
};
/** One strike does not lower the score. */
export const CompleteAfterOneStrike = scene(
  { steps: '10231021 check undo 3 check' },
  { ...WON, strikes: 1 },
);
/** The second strike ends the game. Only Restart goes on from here. */
export const Deadlock = scene(
  { steps: '12121212 check check' },
  { status: 'deadlocked', played: 8, strikes: 2, says: 'Two strikes' },
);
/** The player has pressed Restart. Until the next move, the Undo button brings the run back. */
export const RestartedByMistake = scene(
  { steps: '1023 misclick' },
  { says: 'Restarted', reads: 'Undo restart' },
);
