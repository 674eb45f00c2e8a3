// In a picture of a grid, the edges where walls begin keep one beat, and those where they end keep
// the same beat at some offset: none for even cells, and the thickness of the walls for a maze.
import { thinLine, type Strip } from './lattice'

/** Along one axis: for each line between pixels, at how many of them a wall begins, or ends. */
export type Edges = [begins: Uint32Array, ends: Uint32Array]

/** The tried pitches differ by so much of a beat over the whole picture. */
const STEP = 1 / 8
const FEWEST_BEATS = 1.75
/** These two bound the search. The beat of a larger picture is taken from its middle. */
const MOST_BEATS = 2048
const MOST_PLACES = 512
const LEAST_STRENGTH = 0.6
const SURE_STRENGTH = 0.8
/** Half of a pitch keeps time as well as the whole. */
const AS_STRONG = 0.02

export function placesOf([begins, ends]: Edges): number[] {
  return [...begins.keys()].filter((at) => begins[at] + ends[at] > 0)
}

function middlePlaces(edges: Edges): number[] {
  const places = placesOf(edges)
  return places.slice(Math.max(0, (places.length - MOST_PLACES) >> 1)).slice(0, MOST_PLACES)
}

/** For each multiple of the frequency `step`, how well the edges keep time with it, from 0 to 1. */
function spectrum(edges: Edges, places: number[], step: number, length: number): Float64Array {
  const strengths = new Float64Array(length)
  const total = places.reduce((sum, at) => sum + edges[0][at] + edges[1][at], 0)
  for (const counts of edges) {
    const [reals, imaginaries] = [new Float64Array(length), new Float64Array(length)]
    for (const at of places.filter((place) => counts[place] > 0)) {
      const [cos, sin] = [Math.cos(2 * Math.PI * step * at), Math.sin(2 * Math.PI * step * at)]
      for (let index = 0, real = counts[at] / total, imaginary = 0; index < length; index++) {
        reals[index] += real
        imaginaries[index] += imaginary
        const turned = real * cos - imaginary * sin
        imaginary = real * sin + imaginary * cos
        real = turned
      }
    }
    reals.forEach((real, index) => (strengths[index] += Math.hypot(real, imaginaries[index])))
  }
  return strengths
}

/** The slowest beat among the strongest. */
function strongestBeat(strengths: Float64Array): number {
  const best = strengths.reduce((most, strength) => Math.max(most, strength))
  let index = strengths.findIndex((strength) => strength >= best - AS_STRONG)
  while (strengths[index + 1] > strengths[index]) index++
  return index
}

/** The pixels from beat to beat on each axis: the same on both, unless the picture is stretched. */
export function findPitches(axes: Edges[]): number[] | null {
  const places = axes.map(middlePlaces)
  if (places.some(({ length }) => length < 2)) return null
  const span = Math.max(...places.map((some) => some[some.length - 1] - some[0]))
  const length = Math.floor(Math.min(span / 2, MOST_BEATS) / STEP) + 1
  const spectra = axes.map((edges, axis) =>
    spectrum(edges, places[axis], STEP / span, length).fill(0, 0, FEWEST_BEATS / STEP),
  )
  const shared = strongestBeat(spectra[0].map((strength, at) => (strength + spectra[1][at]) / 2))
  const own = spectra.map(strongestBeat)
  // Two different beats have a quicker one in common.
  const isStretched =
    spectra.every((each, axis) => each[own[axis]] > SURE_STRENGTH) &&
    (shared > 1.25 * Math.max(...own) ||
      spectra.some((each, axis) => each[own[axis]] > each[shared] + 0.1))
  const beats = isStretched ? own : [shared, shared]
  if (beats.some((beat, axis) => spectra[axis][beat] < LEAST_STRENGTH)) return null
  return beats.map((beat) => span / STEP / beat)
}

/** On each axis, a thin strip at each beat and a wide one between. */
export function stripsOnBeat(axes: Edges[], pitches: number[]): Strip[][] {
  const phases = axes.map((edges, axis) => phasesOf(edges, pitches[axis]))
  const [begin, end] = phases[0]
  const ink = Number(Math.sin((2 * Math.PI * (end - begin)) / pitches[0]) > 0)
  return axes.map((edges, axis) => {
    const [pitch, from, to] = [pitches[axis], phases[axis][1 - ink], phases[axis][ink]]
    const thickness = Math.max(0, to - from - pitch * Math.round((to - from) / pitch - 0.25))
    return followBeat(edges, { pitch, phase: from, thickness, ink })
  })
}

/** Where on the beat walls begin, and where they end, in pixels. */
function phasesOf(edges: Edges, pitch: number): number[] {
  const places = middlePlaces(edges)
  return edges.map((counts) => {
    const sum = (wave: (angle: number) => number) =>
      places.reduce((total, at) => total + counts[at] * wave((2 * Math.PI * at) / pitch), 0)
    return (Math.atan2(sum(Math.sin), sum(Math.cos)) * pitch) / (2 * Math.PI)
  })
}

/** Outward from the middle, each line is drawn to the edges that are there, so no error adds up. */
function followBeat(
  edges: Edges,
  { pitch, phase, thickness, ink }: Record<'pitch' | 'phase' | 'thickness' | 'ink', number>,
): Strip[] {
  const places = middlePlaces(edges)
  const thin = thinLine(ink, thickness, pitch)
  const lineNear = (expected: number) => {
    const from = strongestNear(edges[1 - ink], expected, pitch / 3)
    const to = strongestNear(edges[ink], expected + thickness, pitch / 3)
    const exact = from ?? (to === undefined ? expected : to - thickness)
    const start = Math.round(exact)
    return { exact, start, end: Math.max(start + 1, to ?? Math.round(exact + thickness)), thin }
  }
  const middle = places[places.length >> 1]
  const lines = [lineNear(phase + pitch * Math.round((middle - phase) / pitch))]
  while (lines[lines.length - 1].start > 0) lines.push(lineNear(lines.at(-1)!.exact - pitch))
  lines.reverse()
  while (lines.at(-1)!.end < edges[0].length) lines.push(lineNear(lines.at(-1)!.exact + pitch))
  return lines.flatMap((line, at) =>
    at > 0 ? [{ start: lines[at - 1].end, end: line.start }, line] : [line],
  )
}

function strongestNear(counts: Uint32Array, place: number, reach: number): number | undefined {
  let best: number | undefined
  for (let at = Math.ceil(place - reach); at <= place + reach; at++) {
    if (counts[at] > (best === undefined ? 0 : counts[best])) best = at
  }
  return best
}
