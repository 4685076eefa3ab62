/** A string with `{placeholders}`, or such strings by the plural category of `{count}`. */
export type Message =
  string | (Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly other: string });

/** The texts that a player sees or hears. A whole language is a `Required<Messages>`. */
export type Messages = { readonly [Key in keyof typeof ENGLISH]?: Message };

export const ENGLISH = {
  // The colors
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

  // The board and the counters
  name: 'Flood-It puzzle',
  board: 'Board',
  inRegion: '{color}, flooded',
  flooded: 'Flooded',
  /** A tile that the page points at. */
  highlighted: '{tile}, highlighted',
  palette: 'Colors',
  history: 'Moves played',
  noMoves: 'No moves yet',
  moves: 'Moves',
  /** After the count of moves, as in "3 of 8 moves". */
  ofMoves: { one: 'of {count} move', other: 'of {count} moves' },
  /** The same in practice, as in "3 moves". */
  movesMade: { one: 'move', other: 'moves' },
  tiles: 'Tiles',
  strikes: 'Strikes',
  score: 'Score',
  outOf: '{count} of {total}',
  over: '{count} over',
  bestKnown: 'Best known',
  labelled: '{name}: {value}',

  // Buttons
  undo: 'Undo',
  check: 'Check board',
  restart: 'Restart',
  undoRestart: 'Undo restart',
  hint: 'Hint',
  optimal: 'Show optimal',
  back: 'Back',
  next: 'Next',

  // Spoken when Back or Next can go no further
  routeStart: 'This is the start.',
  routeEnd: 'That was the last move.',

  // How to play
  rules: 'How to play',
  floodRule: 'To flood the board is to make it all one color.',
  moveRule:
    'Your region starts at the top left. Pick a color: the region takes it, and the tiles of that color that it touches.',
  checkRule:
    'Flood the board within the limit, then press Check board. With no moves left, a wrong Check is a strike. Two strikes end the game. Undo is free.',
  keys: 'Keys {digits} play a color. Arrows choose, Space plays, Backspace undoes.',
  enterChecks: 'Enter checks.',

  // The status line, which joins one to three of these
  goal: {
    one: 'Pick a color to flood the board in {count} move.',
    other: 'Pick colors to flood the board in {count} moves.',
  },
  practiceGoal: 'Flood the board in as few moves as you can.',
  origin: 'Your region starts at the top left.',
  optimum: { one: 'The optimum is {count} move.', other: 'The optimum is {count} moves.' },
  unproven: 'The best known route has {count} moves.',
  moved: 'Move {count}: {color}.',
  progress: '{count} of {total} tiles flooded.',
  took: { one: '{color} took {count} tile.', other: '{color} took {count} tiles.' },
  tookNone: '{color} took no tiles.',
  soFar: '{count} of {total} flooded.',
  /** Spoken, and not shown. */
  touching: 'Touching {colors}.',
  movesLeft: { one: '{count} move left.', other: '{count} moves left.' },
  allFlooded: 'All {count} tiles flooded.',
  floodedIn: { one: 'Flooded in {count} move.', other: 'Flooded in {count} moves.' },
  outOfMoves: {
    one: 'Out of moves, with {count} tile left.',
    other: 'Out of moves, with {count} tiles left.',
  },
  overLimit: 'Over the limit.',
  undoIsFree: 'Undo is free.',
  pressCheck: 'Press Check board.',
  /** By the number of strikes that are left. */
  wouldStrike: { one: 'Check would cost your last strike.', other: 'Check would cost a strike.' },
  sameColor: 'The region is already {color}.',
  full: 'A game holds at most {count} moves.',
  undone: 'Move {count} undone.',
  nothingToUndo: 'There is no move to undo.',
  restarted: 'Restarted.',
  restartUndone: 'Restart undone.',
  resumed: 'Welcome back.',
  incomplete: {
    one: 'Not flooded yet, with {count} move left.',
    other: 'Not flooded yet, with {count} moves left.',
  },
  earlyCheck: 'Checking early costs nothing.',
  strikeUnsolved: 'Strike: the board is not flooded.',
  strikeOverLimit: 'Strike: too many moves.',
  lastChance: 'Undo and try again. One more strike ends the game.',
  hintShortest: 'Hint: {color} begins a shortest route.',
  hintBestKnown: 'Hint: {color} begins the best known route.',
  better: '{better} keeps the optimum in reach.',
  unsaved: 'This browser is not saving your game.',

  // While a search runs
  searching: 'Searching for the shortest route…',
  generating: 'Making a board…',
  seekingHint: 'Searching for a hint…',
  preparing: 'Preparing the lesson…',

  // In a form
  required: 'Win this puzzle first.',
  disabled: 'This puzzle cannot be played now.',

  // A puzzle that is wrong, or whose limit is
  broken: 'This puzzle cannot start.',
  lowLimit: 'A limit of {limit} is too low: this board needs {count} moves.',
  lowLimitAtLeast: 'A limit of {limit} is too low: this board needs at least {count} moves.',
  unwinnable: 'The limit is too low: this board needs {count} moves.',
  unwinnableOrMore: 'The limit is too low: this board needs {count} moves or more.',
  noRouteFound: 'This search found no route within {count} moves.',
  bestFound: 'One may exist. Its best takes {count}.',

  // The card of an ending
  complete: 'Complete',
  points: '{count} points',
  wonIn: { one: 'Complete in {count} move.', other: 'Complete in {count} moves.' },
  wonInMinimum: 'Complete in {count}, the proven minimum.',
  isOptimal: 'That is optimal.',
  deadlock: 'Deadlock',
  tilesShort: {
    one: 'Two strikes, {count} tile short.',
    other: 'Two strikes, {count} tiles short.',
  },
  movesOver: { one: 'Two strikes, {count} move over.', other: 'Two strikes, {count} moves over.' },
  canBeDone: { one: 'It can be done in {count} move.', other: 'It can be done in {count} moves.' },
  onlyRestart: 'Only Restart works now.',
  /** In place of that, where there are other buttons too. */
  ended: 'This game is over.',
  undoOrRestart: 'Undo or Restart to play on.',

  // The daily puzzle
  /** Spoken, and not shown. */
  dailyOf: 'The daily puzzle for {date}.',
  record: 'Streak\u00a0{streak} · Best\u00a0{best} · Won\u00a0{won}',
  streak: 'Streak {count}',
  yesterday: 'Yesterday',
  close: 'Close',
  yesterdaysSolution: "Yesterday's solution",
  today: 'Today',
  newDay: 'It is a new day. Press Today for its puzzle.',
  share: 'Share',
  copyResult: 'Copy',
  copied: 'Copied.',
  copy: 'Copy the text below.',

  // The lesson
  noFewer: 'No route has fewer than {count}.',
  losingMove: 'first losing move',
  losing: 'Move {count}, {color}, was your first losing move. {better} keeps the optimum in reach.',
  noLosing: 'You have played no losing move.',
  unjudged: 'The search stopped before it could judge your moves.',
  rewind: 'Take back move {count}',
  tookBack: 'Move {count} is taken back. {better} keeps the optimum in reach.',
  stepper: 'Step through a route',
  you: 'You',
  optimalRoute: 'Optimal',
  largestRegion: 'Largest region',
  commonestColor: 'Commonest color',
  noSacrifice: 'This optimal route takes a biggest gain at every move.',
  sacrifices: {
    one: 'Every optimal route passes up at least {count} bigger gain. This one does so here:',
    other: 'Every optimal route passes up at least {count} bigger gains. This one does so here:',
  },
  sacrifice: 'Move {count}: pass up {passedUp} for {taken}.',
  growthChart: 'Tiles flooded after each move',
  theOptimum: 'the optimum',
  theBestKnown: 'the best known route',
  greedyTies: 'Greedy "{name}" ties with {best}.',
  greedyLoses: {
    one: 'Greedy "{name}" takes {count} move more than {best}.',
    other: 'Greedy "{name}" takes {count} moves more than {best}.',
  },
  greedyLeads: 'Yet it was ahead after move {count}.',
  tieBreak: 'It loses only by how it breaks ties.',
  censusChart: 'Distinct boards at each depth',
  boards: 'Boards',
  counted: 'Moves can reach {count} distinct boards.',
  stopped: 'Too many to count: counting stopped at depth {depth}, after {count} boards.',
  proof: 'The first flooded one is at depth {depth} (★), so no route is shorter.',
  routeCount: {
    one: 'There is {count} optimal route.',
    other: 'There are {count} optimal routes.',
  },
  numbers: 'Show the numbers',
} satisfies Record<string, Message>;
