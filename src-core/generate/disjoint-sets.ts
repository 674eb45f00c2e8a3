/** Tracks which of the numbers from 0 up to `count` have been joined. */
export class DisjointSets {
  private readonly parents: Int32Array

  constructor(count: number) {
    this.parents = new Int32Array(count).map((_, member) => member)
  }

  /** False if the two were in one set already. */
  join(first: number, second: number): boolean {
    const firstRoot = this.root(first)
    const secondRoot = this.root(second)
    // A fixed order keeps the roots few and near, without a table of ranks.
    this.parents[Math.max(firstRoot, secondRoot)] = Math.min(firstRoot, secondRoot)
    return firstRoot !== secondRoot
  }

  private root(member: number): number {
    const { parents } = this
    while (parents[member] !== member) member = parents[member] = parents[parents[member]]
    return member
  }
}
