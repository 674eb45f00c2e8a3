import type { Hero } from '#core/level/hero'
import type { Monster } from '#core/level/monster'
import type { SweepSubject } from '#core/simulation/batch/sweep'
import type { LevelDocument } from '../../documents/level-document'

/** A number to sweep, as the menu offers it. `value` lasts through edits. */
export interface SubjectOption {
  readonly value: string
  readonly label: string
  readonly subject: SweepSubject
  /** What the number is now; undefined where monsters differ. */
  readonly present: number | undefined
}

/** Beyond these, a hero or monster is offered once it is selected. */
const MOST_LISTED = 40

/** Such as "Ogre's damage", with its place if another has that name. */
function labelOf(things: readonly (Hero | Monster)[], index: number, measure: string): string {
  const { name, x, y } = things[index]
  const isShared = things.some((other, at) => at !== index && other.name === name)
  return `${name}'s ${measure}${isShared ? ` at (${x}, ${y})` : ''}`
}

export function subjectOptions(document: LevelDocument, chosen: string): SubjectOption[] {
  const { heroes, monsters } = document.level
  const { selectedIds } = document.state

  function listed(things: readonly { id: number }[]): number[] {
    const chosenId = Number(chosen)
    const firstSelected = things.findIndex(({ id }) => selectedIds.has(id))
    const places = [
      ...Array(Math.min(things.length, MOST_LISTED)).keys(),
      firstSelected,
      things.findIndex(({ id }) => id === chosenId),
    ]
    return [...new Set(places)].filter((place) => place >= 0)
  }

  const healths = listed(heroes).map((hero): SubjectOption => {
    const { id, health } = heroes[hero]
    const subject = { type: 'health', hero } as const
    return { value: `${id}`, label: labelOf(heroes, hero, 'health'), subject, present: health }
  })
  const damages = listed(monsters).map((monster): SubjectOption => {
    const { id, damage } = monsters[monster]
    const subject = { type: 'damage', monster } as const
    return { value: `${id}`, label: labelOf(monsters, monster, 'damage'), subject, present: damage }
  })
  if (monsters.length < 2) return [...healths, ...damages]

  const [{ damage }] = monsters
  const allDamage: SubjectOption = {
    value: 'all',
    label: "All monsters' damage",
    subject: { type: 'all-damage' },
    present: monsters.every((monster) => monster.damage === damage) ? damage : undefined,
  }
  return [...healths, allDamage, ...damages]
}
