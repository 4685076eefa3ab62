import type { GreedyName, Model, RouteName } from '../model.js';

export const GREEDY_ROUTES: readonly GreedyName[] = ['largestRegion', 'commonestColor'];
export const ROUTES: readonly RouteName[] = ['best', ...GREEDY_ROUTES];

export function routeLabel({ t, solution }: Model, route: RouteName): string {
  if (route !== 'best') return t(route);
  return t(solution?.proven ? 'optimalRoute' : 'bestKnown');
}
