import type { Level } from '../../level/level'
import { levelProblem } from '../../level/validity'
import { listed, quote } from '../../wording'
import { reject } from '../guards'
import type { Legend } from '../legend/legend'
import type { Source } from '../source'
import type { SymbolGrid } from '../text-maze/symbol-grid'
import { readProject, type Project } from './project'

const parse = ({ options: { project } }: Source) => project && readProject(project)

/** Read only when a map asks, so that a fault in it keeps no level file from opening. */
export const projectOf = (source: Source): Project | undefined => source.once(parse)

/** What the project says of a grid's symbols, or of the names that the file has for them. */
export function projectLegend(source: Source, grid: SymbolGrid): Legend {
  const legend: Legend = new Map()
  const things = projectOf(source)?.things
  for (const symbol of things ? grid.counts.keys() : []) {
    const name = grid.names.get(symbol)?.toLowerCase()
    const rule =
      things!.get(symbol) ?? [...things!].find(([key]) => key.toLowerCase() === name)?.[1]
    // The option names all the walls.
    if (!rule || (rule.meaning === 'wall' && source.options.wall !== undefined)) continue
    legend.set(symbol, { meaning: rule.meaning, values: rule.values })
    const wanted = Object.values(rule.from).map(quote)
    if (wanted.length > 0)
      source.doubt(`the symbol ${quote(symbol)} has no property ${listed(wanted)}`)
  }
  return legend
}

/** Gives a level the project's rules and types, and its values to heroes that no object has made. */
export function applyProject(source: Source, level: Level): void {
  const project = projectOf(source)
  if (!project) return
  level.rules = { ...level.rules, ...project.rules }
  const isOwn = ({ list, name }: Project['types'][number]) =>
    level.types.some((own) => own.list === list && own.name === name)
  level.types = [...level.types, ...project.types.filter((type) => !isOwn(type))]

  const fromObjects = new Set(
    source.objects?.flatMap(({ list, indexes }) => (list === 'heroes' ? indexes : [])),
  )
  const ofSymbols = (source.choices.symbols ?? []).flatMap(({ symbol }) => {
    const rule = project.things.get(symbol)
    return rule?.meaning === 'hero' ? Object.keys(rule.values) : []
  })
  const values = Object.entries(project.hero.values).filter(([key]) => !ofSymbols.includes(key))
  level.heroes = level.heroes.map((hero, index) =>
    fromObjects.has(index) ? hero : hero.with(Object.fromEntries(values)),
  )
  const problem = levelProblem(level)
  reject(problem && `with ${project.fileName}, ${problem}`)
}
