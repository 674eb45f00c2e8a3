import { Argument, InvalidArgumentError, Option, type Command } from 'commander'
import type { FormatId } from '#core/formats/index'
import { ALGORITHM_NAMES, ALGORITHMS, type AlgorithmName } from '#core/generate/algorithms'
import { generateLevel } from '#core/generate/generate'
import { DEFAULT_POPULATION, type Population } from '#core/generate/populate'
import { LIMITS } from '#core/limits'
import { randomSeed } from '#core/random'
import { wholeNumber } from '../arguments'
import { OUT_HELP, outputFormat, saveLevel, toOption } from '../output'
import { printNote, printWarning } from '../terminal'

interface Options {
  seed?: number
  loops?: number
  populate?: boolean
  gold?: number
  monsters?: number
  to?: FormatId
}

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

function populationOf({ populate = false, gold, monsters }: Options): Population | undefined {
  if (!populate && !gold && !monsters) return undefined
  const base = populate ? DEFAULT_POPULATION : { gold: 0, monsters: 0 }
  return { gold: gold ?? base.gold, monsters: monsters ?? base.monsters, heroAndExit: populate }
}

async function generate(
  algorithm: AlgorithmName,
  width: number,
  height: number,
  out: string,
  options: Options,
): Promise<void> {
  const format = outputFormat(out, options.to)
  const { seed = randomSeed(), loops } = options
  if (loops && !ALGORITHMS[algorithm].hasLoops)
    printWarning(`--loops does nothing for ${algorithm}`)
  const recipe = { algorithm, seed, loops, population: populationOf(options) }
  const level = generateLevel({ width, height }, recipe)
  await saveLevel(level, out, format)
  if (options.seed === undefined) printNote(`seed ${seed}`)
}

export function register(program: Command): void {
  const side = wholeNumber(LIMITS.side)
  program
    .command('generate')
    .description('make a maze, rooms or caves')
    .addArgument(new Argument('<algorithm>', 'what to make').choices(ALGORITHM_NAMES))
    .argument('<width>', 'in cells', side)
    .argument('<height>', 'in cells', side)
    .argument('<out>', OUT_HELP)
    .option('--seed <seed>', 'without it, one is picked and printed', wholeNumber(LIMITS.seed))
    .option('--loops <share>', 'the share of dead ends opened into loops, 0 to 1', share)
    .option('--populate', 'add gold, monsters, a hero and a far exit')
    .addOption(shareOfFloor('gold'))
    .addOption(shareOfFloor('monsters'))
    .addOption(toOption())
    .action(generate)
}
