/** Whether a hero has one of the first so many keys is kept in a bit too, which is quicker. */
const KEYS_IN_BITS = 32
const NO_KEYS = new Int32Array(0)

/** The keys that heroes hold. A key is its place in the topology's `keyNames`. */
export class Keyrings {
  /** Counts every change, over all runs. */
  changes = 0
  /** By hero, for those that have held any: how many it has of each key. */
  private readonly rings = new Map<number, Map<number, number>>()
  private readonly bits: Int32Array
  private lastSnapshot: Int32Array | null = NO_KEYS

  constructor(heroCount: number) {
    this.bits = new Int32Array(heroCount)
  }

  has(hero: number, key: number): boolean {
    if (key < KEYS_IN_BITS) return (this.bits[hero] & (1 << key)) !== 0
    return this.count(hero, key) > 0
  }

  count(hero: number, key: number): number {
    return this.rings.get(hero)?.get(key) ?? 0
  }

  /** @param count Below zero to take some away. */
  add(hero: number, key: number, count: number): void {
    let ring = this.rings.get(hero)
    if (!ring) this.rings.set(hero, (ring = new Map()))
    const held = (ring.get(key) ?? 0) + count
    // A key that is spent keeps its entry, as a search gives and takes keys all the time.
    ring.set(key, held)
    if (key < KEYS_IN_BITS) {
      this.bits[hero] = (this.bits[hero] & ~(1 << key)) | (Math.sign(held) << key)
    }
    this.changes++
    this.lastSnapshot = null
  }

  /** In order, each as many times as it is held. */
  of(hero: number): number[] {
    const held = [...(this.rings.get(hero) ?? [])].sort(([a], [b]) => a - b)
    return held.flatMap(([key, count]) => new Array<number>(count).fill(key))
  }

  /** Hero, key and count, for each key that is held. */
  snapshot(): Int32Array {
    return (this.lastSnapshot ??= Int32Array.from(
      [...this.rings].flatMap(([hero, ring]) =>
        [...ring].flatMap(([key, count]) => (count > 0 ? [hero, key, count] : [])),
      ),
    ))
  }

  restore(snapshot: Int32Array): void {
    if (snapshot === this.lastSnapshot) return
    for (const hero of this.rings.keys()) this.bits[hero] = 0
    this.rings.clear()
    this.changes++
    for (let at = 0; at < snapshot.length; at += 3) {
      this.add(snapshot[at], snapshot[at + 1], snapshot[at + 2])
    }
    this.lastSnapshot = snapshot
  }
}
