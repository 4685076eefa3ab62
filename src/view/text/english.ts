/** A string with `{placeholders}`, or such strings by the plural category of `{count}`. */
export type Message =
  string | (Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly other: string });

/** Every text that a player sees or hears. */
export type Messages = Readonly<
  Record<keyof typeof REQUIRED, Message> & Partial<Record<keyof typeof OPTIONAL, Message>>
>;

const REQUIRED = {
  blue: 'Blue',
  coral: 'Coral',
  gold: 'Gold',
  teal: 'Teal',
  violet: 'Violet',
  lime: 'Lime',
  pink: 'Pink',
  navy: 'Navy',
  walnut: 'Walnut',
  silver: 'Silver',
  /** One distinct character for each color, in id order. */
  letters: 'BCGTVLPNWS',

  // Labels
  name: 'Flood-It puzzle',
  board: 'Board',
  inRegion: '{color}, in the region',
  palette: 'Colors',
  history: 'Moves played',
  noMoves: 'No moves yet',
  moves: 'Moves',
  tiles: 'Tiles',
  strikes: 'Strikes',
  score: 'Score',
  outOf: '{count} of {total}',
  over: '{count} over',
  bestKnown: 'Best known',
  complete: 'Complete',
  deadlock: 'Deadlock',
  points: '{count} points',
  undo: 'Undo',
  check: 'Check board',
  restart: 'Restart',
  hint: 'Hint',
  optimal: 'Show optimal',
  keys: 'Keys {digits} play a color. Arrows choose, Space plays, Backspace undoes.',
  enterChecks: 'Enter checks.',

  // The status line, which joins one to three of these
  broken: 'This puzzle cannot start.',
  searching: 'Searching for the shortest route…',
  goal: {
    one: 'Flood the board from the top left in {count} move.',
    other: 'Flood the board from the top left in at most {count} moves.',
  },
  practiceGoal: 'Flood the board from the top left in as few moves as you can.',
  optimum: { one: 'The optimum is {count} move.', other: 'The optimum is {count} moves.' },
  unproven: 'The best known route has {count} moves.',
  moved: 'Move {count}: {color}.',
  progress: '{count} of {total} tiles flooded.',
  overLimit: 'That is over the limit.',
  pressCheck: 'Press Check board.',
  sameColor: 'The region is already {color}.',
  full: 'A run holds at most {count} moves.',
  undone: 'Move {count} undone.',
  restarted: 'Restarted.',
  resumed: 'Run resumed.',
  incomplete: {
    one: 'Not flooded yet. {count} move left, and no strike.',
    other: 'Not flooded yet. {count} moves left, and no strike.',
  },
  strikeUnsolved: 'Strike: the board is not flooded.',
  strikeOverLimit: 'Strike: too many moves.',
  lastChance: 'Undo and try again. One more is a deadlock.',
  deadlocked: 'Two strikes: deadlock. Press Restart.',
  floodedIn: { one: 'Flooded in {count} move.', other: 'Flooded in {count} moves.' },
  isOptimal: 'That is optimal.',
  hintShortest: 'Hint: {color} begins a shortest route.',
  hintBestKnown: 'Hint: {color} begins the best known route.',
  movesLeft: { one: '{count} move left.', other: '{count} moves left.' },

  // The lesson
  noFewer: 'No route has fewer than {count}.',
  you: 'You',
  optimalRoute: 'Optimal',
  largestRegion: 'Largest region',
  commonestColor: 'Commonest color',
  stepper: 'Step through a route',
  back: 'Back',
  next: 'Next',
  growthChart: 'Tiles flooded after each move',
  theOptimum: 'the optimum',
  theBestKnown: 'the best known route',
  greedyTies: 'Greedy "{name}" ties with {best}.',
  greedyLoses: {
    one: 'Greedy "{name}" takes {count} move more than {best}.',
    other: 'Greedy "{name}" takes {count} moves more than {best}.',
  },
  greedyLeads: 'Yet it was ahead after move {count}.',
  losingMove: 'first losing move',
  losing: 'Move {count}, {color}, was your first losing move. {better} keeps the optimum in reach.',
  noLosing: 'You have played no losing move.',
  unjudged: 'The search stopped before it could judge your moves.',
  rewind: 'Take back move {count}',
  censusChart: 'Distinct boards at each depth',
  counted: 'Moves can reach {count} distinct boards.',
  stopped: 'Too many to count: counting stopped at depth {depth}, after {count} boards.',
  proof: 'The first flooded one is at depth {depth} (★), so no route is shorter.',
  routeCount: {
    one: 'There is {count} optimal route.',
    other: 'There are {count} optimal routes.',
  },
  numbers: 'Show the numbers',
} satisfies Record<string, Message>;

// A new text goes here, so that a reader's complete translation still compiles.
const OPTIONAL = {
  labelled: '{name}: {value}',
  flooded: 'Flooded',
  /** By the number of strikes that are left. */
  wouldStrike: { one: 'Check would cost your last strike.', other: 'Check would cost a strike.' },
  rules: 'How to play',
  moveRule:
    'Your region starts at the top left. Pick a color: the region takes it, and the tiles of that color that it touches.',
  checkRule:
    'Flood the board within the limit, then press Check board. With no moves left, a wrong Check is a strike. Two strikes end the run. Undo is free.',
  unwinnable: 'The limit is too low: this board needs {count} moves.',
  unwinnableOrMore: 'The limit is too low: this board needs {count} moves or more.',
  unsaved: 'This browser is not saving your game.',
  tieBreak: 'It loses only by how it breaks ties.',
  noSacrifice: 'This optimal route takes a biggest gain at every move.',
  sacrifices: {
    one: 'Every optimal route passes up at least {count} bigger gain. This one does so here:',
    other: 'Every optimal route passes up at least {count} bigger gains. This one does so here:',
  },
  sacrifice: 'Move {count}: pass up {passedUp} for {taken}.',
  record: 'Days won: {won}. Streak: {streak}.',
  yesterday: 'Yesterday',
  yesterdaysSolution: "Yesterday's solution",
  share: 'Share',
  tried: 'Moves tried in all',
  copied: 'Copied.',
  copy: 'Copy the text below.',
} satisfies Record<string, Message>;

export const ENGLISH = { ...REQUIRED, ...OPTIONAL };
