export interface Sighting {
  count: number
  /** The earliest run in which it was seen: the same example however the batch was split. */
  run: number
}

/** How often each of some numbered things was seen. */
export type Sightings = Map<number, Sighting>

export function addSighting(sightings: Sightings, key: number, run: number, count = 1): void {
  const sighting = sightings.get(key)
  if (!sighting) sightings.set(key, { count, run })
  else {
    sighting.count += count
    if (run < sighting.run) sighting.run = run
  }
}

export function mergeSightings(into: Sightings, from: Sightings): void {
  from.forEach(({ count, run }, key) => addSighting(into, key, run, count))
}

/** In order of key. */
export const sortSightings = (sightings: Sightings): [key: number, sighting: Sighting][] =>
  [...sightings].sort(([a], [b]) => a - b)
