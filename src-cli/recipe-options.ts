import { InvalidArgumentError, Option, type Command } from 'commander'
import { GENERATORS, type GeneratorName } from '#core/generate/algorithms'
import { DIFFICULTIES, MOST_FITTED_CELLS } from '#core/generate/difficulty'
import { DEFAULT_DUNGEON, DUNGEON_LIMITS } from '#core/generate/dungeon/dungeon'
import { DEFAULT_POPULATION } from '#core/generate/populate'
import type { GenerateOptions } from '#core/library/generate'
import { formatCount } from '#core/limits'
import type { Size } from '#core/maze/region'
import { wholeNumber } from './arguments'
import { printWarning } from './terminal'

function share(text: string): number {
  const [, digits, percent] = /^(\d+\.?\d*|\.\d+)(%?)$/.exec(text) ?? []
  const value = Number(digits) / (percent ? 100 : 1)
  if (value <= 1) return value
  throw new InvalidArgumentError('It must be 0 to 1, or 0% to 100%.')
}

const shareOfFloor = (name: 'gold' | 'monsters') =>
  new Option(
    `--${name} <share>`,
    `the share of the floor with ${name} (${DEFAULT_POPULATION[name]} with --populate, else 0)`,
  ).argParser(share)

const ofDungeon = (name: keyof typeof DUNGEON_LIMITS, help: string) =>
  new Option(`--${name} <n>`, `${help} (default: ${DEFAULT_DUNGEON[name]})`)
    .argParser(wholeNumber(DUNGEON_LIMITS[name]))
    .helpGroup('For a dungeon:')

export const addRecipeOptions = (command: Command): Command =>
  command
    .option('--loops <share>', 'the share of dead ends opened into loops, 0 to 1', share)
    .option('--populate', 'add gold, monsters, a hero and a far exit')
    .addOption(shareOfFloor('gold'))
    .addOption(shareOfFloor('monsters'))
    .addOption(
      new Option(
        '--difficulty <level>',
        'how often the hero gets out; it implies --populate (a dungeon: normal)',
      ).choices([...DIFFICULTIES, 'none']),
    )
    .option('--no-edge', 'keep the hero and the exit inside the border')
    .addOption(ofDungeon('locks', 'doors that must be opened'))
    .addOption(ofDungeon('vaults', 'locked side rooms with treasure'))
    .addOption(ofDungeon('floors', 'floors, each of that width and height'))

export function warnOfIdleOptions(algorithm: GeneratorName, size: Size, options: GenerateOptions) {
  const { difficulty = 'none', floors = 1, gold, monsters, edge, loops } = options
  if (difficulty !== 'none' && size.width * size.height * floors > MOST_FITTED_CELLS) {
    printWarning(`--difficulty does nothing above ${formatCount(MOST_FITTED_CELLS)} cells`)
  }
  if (algorithm !== 'dungeon') {
    if (loops && !GENERATORS[algorithm].hasLoops)
      printWarning(`--loops does nothing for ${algorithm}`)
  } else if (gold !== undefined || monsters !== undefined || !edge) {
    printWarning('--gold, --monsters and --no-edge do nothing for dungeon')
  }
}
