import type { GreedyName, Model, LessonRoute } from '../model.js';

export const GREEDY_ROUTES: readonly GreedyName[] = ['largestRegion', 'commonestColor'];
export const ROUTES: readonly LessonRoute[] = ['best', ...GREEDY_ROUTES];

export function routeLabel({ t, solution }: Model, route: LessonRoute): string {
  if (route !== 'best') return t(route);
  return t(solution?.proven ? 'optimalRoute' : 'bestKnown');
}
