// How long common actions hold the window's thread on a level of 1024 × 1024.
// LEVELS=maze picks levels by name, and PROFILE=FOLDER also writes a profile of each action.
import { setTimeout } from 'node:timers/promises'
import { generateLevel } from '#core/generate/generate'
import { Exit } from '#core/level/exit'
import { Hero } from '#core/level/hero'
import { Level } from '#core/level/level'
import { levelCanvas, nextFrame, type XY } from '../e2e/support/editor'
import type { App } from '../e2e/support/launch'
import { actionsOn, type Action } from './freeze-actions'
import { longestTask, profile } from './freeze-watch'
import { inApp, writeInto } from './in-app'
import { figure, report } from './measure'
import { benchmarkDungeon } from './simulation-dungeon'

const SIDE = 1024
const GOAL_MILLISECONDS = 100
/** For what follows an edit by itself: the journal, the verdict and the minimap. */
const AFTERMATH_MILLISECONDS = 700

type Plan = (actions: ReturnType<typeof actionsOn>, floor: XY) => Action[]

function maze(): Level {
  const level = generateLevel({ width: SIDE, height: SIDE }, { algorithm: 'backtracker', seed: 1 })
  const { maze } = level
  const [start, end] = [maze.cells.indexOf(1), maze.cells.lastIndexOf(1)].map((cell) =>
    maze.positionOf(cell),
  )
  level.heroes = [new Hero(start.x, start.y, 'Ada', 100, { behavior: 'runner' })]
  level.exits = [new Exit(end.x, end.y)]
  return level
}

const dungeon = (monsters: number) => () =>
  benchmarkDungeon({ side: SIDE, monsters, behavior: 'collector' })

const everything: Plan = (
  { fill, editing, running, files, panels, allMonsters, generate },
  floor,
) => [...fill(floor), ...editing, ...running, ...files, ...panels, ...allMonsters, generate]

const LEVELS: [name: string, make: () => Level, plan: Plan][] = [
  ['open', () => Level.blank(SIDE, SIDE), ({ fill }, floor) => fill(floor)],
  ['maze', maze, ({ fill, editing, running }, floor) => [...fill(floor), ...editing, ...running]],
  ['dungeon', dungeon(2000), everything],
  ['crowd', dungeon(50_000), everything],
]

async function measure(app: App, folder: string, name: string, level: Level, plan: Plan) {
  const path = writeInto(folder, level)
  const { page } = app
  const open = async () => {
    await app.open(path)
    await page.getByTestId('level-size').getByText(`${SIDE} × ${SIDE}`).waitFor()
    await levelCanvas(page).waitFor()
  }
  const { x, y } = level.heroes[0] ?? { x: 0, y: 0 }
  const actions: Action[] = [['open', open], ...plan(actionsOn(app, folder, SIDE), [x, y])]
  const cdp = await page.context().newCDPSession(page)
  for (const [action, act] of actions) {
    const work = async () => {
      await act()
      await nextFrame(page)
      await setTimeout(AFTERMATH_MILLISECONDS)
      await page.locator('.task').waitFor({ state: 'detached' })
      await nextFrame(page)
    }
    const { PROFILE } = process.env
    const time = await longestTask(cdp, () =>
      PROFILE ? profile(cdp, PROFILE, `${name} ${action}`, work) : work(),
    )
    report(`${name}, ${action}`, `${figure(time)} ms${time > GOAL_MILLISECONDS ? ' MISSED' : ''}`)
  }
}

for (const [name, make, plan] of LEVELS) {
  if (process.env.LEVELS?.includes(name) ?? true)
    await inApp((app, folder) => measure(app, folder, name, make(), plan))
}
