// Properties that only the widget's own code reads, and only as `object.name`. The classic script
// gives them short names. None may be public, a message key or placeholder, or a name that the
// platform or Lit reads. The browser tests run on that script, and fail on a wrong entry.
export const INTERNAL_NAMES = `
  about act advance afterDraw askForHint boardsByDepth bound bounds brief busyJob caption
  colorNodes colorOf colorSets configuration configure cursor draw droppedBound expand firstFlood
  firstLink follow game growth isLessonOpen isWaiting isWhole kept kind legend lesson letter links
  locale nodeOf notice on outcome parents patches percent pick plurals point position proven
  regions result review root route runs send serial session share shortestDropped solution solver
  spend spreads step stepBy stepTo storageKey survey toggleLesson translator turnTo announce
  wasRationed words work xRange xTicks yMax number start connect isDisabled isExpanded isPressed flooded lowerBound census routes
`
  .trim()
  .split(/\s+/);
