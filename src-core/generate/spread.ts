import type { Maze } from '../maze/maze'

/** A breadth-first search over a maze's cells, by their indexes. */
export class Spread {
  private readonly queue: Int32Array
  private length = 0

  constructor(private readonly maze: Maze) {
    this.queue = new Int32Array(maze.cells.length)
  }

  /** The cells added so far, nearest first. */
  get reached(): Int32Array {
    return this.queue.subarray(0, this.length)
  }

  add(cell: number): void {
    this.queue[this.length++] = cell
  }

  /**
   * Offers `step` each neighbor of the reached cells, from the `first` on. It adds those it takes,
   * each once only.
   */
  run(step: (from: number, to: number) => void, first = 0): void {
    const { width, cells } = this.maze
    for (let next = first; next < this.length; next++) {
      const cell = this.queue[next]
      const x = cell % width
      if (cell >= width) step(cell, cell - width)
      if (x > 0) step(cell, cell - 1)
      if (x < width - 1) step(cell, cell + 1)
      if (cell + width < cells.length) step(cell, cell + width)
    }
  }
}
