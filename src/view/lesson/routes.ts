import type { Model, RouteName } from '../model.js';

export const ROUTES: readonly RouteName[] = ['best', 'largestRegion', 'commonestColor'];

export function routeLabel({ t, solution }: Model, route: RouteName): string {
  if (route !== 'best') return t(route);
  return t(solution?.proven ? 'optimalRoute' : 'bestKnown');
}
