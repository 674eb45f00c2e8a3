import * as z from 'zod/mini'
import { legendEntries, MEANINGS } from '#core/formats/legend/meanings'
import type { Choices } from '#core/formats/reading'
import { usePreference } from '../../ui/settings/settings-store'
import { entryOf } from './legend-rows'

const MOST_LEGENDS = 30
/** Of a file's symbols. The next level of a game may bring a few more. */
const LEAST_KNOWN_SHARE = 0.75

const entries = z.array(z.tuple([z.string(), z.enum(MEANINGS)]))
const schema = z.array(
  z.object({
    /** The file that it was made for. */
    fileName: z.string(),
    convention: z.optional(z.string()),
    hasLayers: z.boolean(),
    symbols: entries,
    objects: entries,
  }),
)

export type Remembered = z.infer<typeof schema>[number]

let stored: ReturnType<typeof usePreference<Remembered[]>> | undefined
/** The latest first. */
const legends = () =>
  (stored ??= usePreference<Remembered[]>('legends', [], (list) => schema.safeParse(list).success))

function fitsSymbols(legend: Remembered, { symbols = [], convention, layers }: Choices): boolean {
  const known = symbols.map(({ symbol }) => legend.symbols.some(([key]) => key === symbol))
  const isAlike = legend.hasLayers === !!layers && (!convention || convention === legend.convention)
  const count = known.filter(Boolean).length
  return isAlike && known[0] && known[1] && count >= LEAST_KNOWN_SHARE * known.length
}

function entriesFor(legend: Remembered, choices: Choices): Remembered['symbols'] {
  const { symbols = [], objects = [] } = choices
  return [
    ...(fitsSymbols(legend, choices) ? legend.symbols : []).filter(([key]) =>
      symbols.some(({ symbol }) => symbol === key),
    ),
    ...legend.objects.filter(([key]) => objects.some(({ type }) => type === key)),
  ]
}

/** The user's latest legend for files with these symbols or objects. */
export function recallLegend(choices: Choices): { from: Remembered; legend: string[] } | undefined {
  const from = legends().value.find((legend) => entriesFor(legend, choices).length > 0)
  return from && { from, legend: entriesFor(from, choices).map((entry) => entryOf(...entry)) }
}

/** @param guessed What there was to choose from before the user had a say. */
export function rememberLegend(
  fileName: string,
  legend: readonly string[],
  choices: Choices,
  guessed: Choices,
): void {
  const given = legendEntries(legend)
  const isSymbol = (key: string) => choices.symbols?.some(({ symbol }) => symbol === key)
  // What it said of symbols and objects that this file lacks still holds.
  const earlier = recallLegend(guessed)?.from
  const merged = (before: Remembered['symbols'] = [], wantsSymbols: boolean) => [
    ...new Map([...before, ...given.filter(([key]) => !!isSymbol(key) === wantsSymbols)]),
  ]
  const latest = {
    fileName,
    convention: guessed.convention,
    hasLayers: !!choices.layers,
    symbols: merged(earlier?.symbols, true),
    objects: merged(earlier?.objects, false),
  }
  const others = legends().value.filter((other) => other !== earlier)
  legends().value = [latest, ...others].slice(0, MOST_LEGENDS)
}

export function forgetLegend(legend: Remembered): void {
  legends().value = legends().value.filter((other) => other !== legend)
}
