/** What `stageJournal` has handed a host, by journal. */
export class StagedParts {
  readonly #parts = new Map<string, Uint8Array[]>()

  /** Part 0 starts anew, so nothing is left of what a crashed editor had begun. */
  add(key: string, part: number, bytes: Uint8Array): void {
    this.#parts.set(key, [...(this.#parts.get(key) ?? []).slice(0, part), bytes])
  }

  take(key: string): Uint8Array[] {
    const parts = this.#parts.get(key) ?? []
    this.#parts.delete(key)
    return parts
  }
}
