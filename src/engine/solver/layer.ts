import { LANES } from './block.js';
import { writeState, type Pack, type State } from './states.js';

/** The states kept at one depth. */
export class Layer {
  /** Each state's id among the children of the layer before. */
  readonly ids: number[] = [];
  readonly packs: Pack[] = [];

  add(state: State, id: number): void {
    const lane = this.ids.length % LANES;
    if (lane === 0) this.packs.push(new Int32Array(state.length * LANES));
    writeState(this.packs[this.packs.length - 1], lane, state);
    this.ids.push(id);
  }
}
