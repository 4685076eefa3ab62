// Properties that are read only inside the classic script, and only as `object.name`, so that the
// build can give them short names. None may be public, a message key or placeholder, or a name that
// the platform reads. The browser tests run on that script, and a wrong entry breaks it.

const OURS = `
  about act advance announce askForHint boardsByDepth bound bounds brief busyJob caption census
  colorNodes colorOf colorSets configuration configure connect cursor draw droppedBound expand
  firstFlood firstLink flooded follow game growth isDisabled isExpanded isLessonOpen isPressed
  isWaiting isWhole keepFocus kept kind legend lesson letter links locale lowerBound nodeOf notice
  number on outcome parents patches percent pick plurals point position proven refresh regions
  result review root route routes runs send serial session share shortestDropped solution solver
  spend spreads start step stepBy stepTo storageKey survey toggleLesson translator turnTo
  words work xRange xTicks yMax
`;

const LITS = 'creationScope ctor element endNode options parts setConnected startNode strings';

export const INTERNAL_NAMES = `${OURS} ${LITS}`.trim().split(/\s+/);
