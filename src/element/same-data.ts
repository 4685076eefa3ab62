/** Whether two plain records, built by the same code, hold the same values. */
export function isSameData<Data>(one: Data, other: Data): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
