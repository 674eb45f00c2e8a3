import { judge } from '#core/analysis/solver/verdict'
import { runBatch } from '#core/simulation/batch/run-batch'
import { expect, test } from './support/app'
import { expectOdds } from './support/balance'
import { button, pick, press, showPanel, tabNames } from './support/controls'
import { cellsIn, clickCell, dragCells, expectAccessible, levelCanvas } from './support/editor'
import { newLevel, type } from './support/forms'
import { levelAt, readJson } from './support/level-files'
import { saveAndReopen } from './support/reopen'

async function place(page, things: Record<string, string>) {
  for (const [name, cells] of Object.entries(things)) {
    await pick(page, name)
    for (const cell of cellsIn(cells)) await clickCell(page, cell)
  }
}

async function winAndBatch(page, path, moves) {
  await expect(page.getByTestId('verdict')).toHaveText(/Can be won/)
  await levelCanvas(page).focus()
  await press(page, 'F7')
  await page.getByTestId('play-status').waitFor()
  await page.keyboard.type(moves)
  await expect(page.getByTestId('play-outcome')).toContainText('You won')
  await press(page, 'Escape')
  await showPanel(page, 'Balance')
  await type(page, 'Runs', '300\n')
  await expectOdds(page, await runBatch(levelAt(path), { runs: 300, seed: 1 }))
  await showPanel(page, 'Run')
}

test('three sorts of game are built, saved, reopened, won and batched', async ({
  app,
  scratch,
}) => {
  test.slow()
  const { page } = app
  const form = page.getByRole('group', { name: /^Selected/ })

  await test.step('locks and keys', async () => {
    await newLevel(page, { width: 7, height: 3 })
    await press(page, 'q b')
    await dragCells(page, '3,0 3,2')
    await place(page, {
      Rogue: '0,1',
      'Blue key': '0,0',
      'Blue door': '3,1',
      Spikes: '4,1',
      Snake: '5,1',
      Flag: '6,1',
    })
    await saveAndReopen(app, scratch('locks.mazewright'))
    await winAndBatch(page, scratch('locks.mazewright'), 'wsdddddd')
  })

  await test.step('a tower with duels', async () => {
    await newLevel(page, { width: 4, height: 2 })
    await press(page, 'Shift+F Shift+F Ctrl+/')
    const path = scratch('tower.mazewright')
    await app.saveAs(scratch('floors.mazewright'))
    await expect(page).toHaveTitle(/^floors/)
    const { floors } = readJson(scratch('floors.mazewright'))
    const on = (floor, x) => `${floors[floor].x + x},${floors[floor].y}`
    await place(page, {
      Ranger: on(0, 0),
      Sword: on(0, 1),
      Golem: on(1, 1),
      Crown: on(2, 2),
      Dragon: on(2, 1),
    })
    await button(page, 'Edit type').click()
    await type(page.getByRole('dialog'), 'Health', '12\n')
    await levelCanvas(page).focus()
    await press(page, 'n')
    for (const cell of cellsIn(`${on(0, 2)} ${on(1, 0)} ${on(1, 2)} ${on(2, 0)}`))
      await clickCell(page, cell)
    await saveAndReopen(app, path)
    expect(readJson(path).monsters).toMatchObject([{ health: 13 }, { health: 12 }])
    await winAndBatch(page, path, 'dddddd')
  })

  await test.step('a chase', async () => {
    await newLevel(page, { width: 7, height: 5 })
    await place(page, { Ranger: '0,0', Flag: '6,0', Ghost: '0,4' })
    await type(form, 'Sight', '12\n')
    await place(page, { Skeleton: '3,2' })
    await app.clickMenu('Edit', 'Draw Patrol')
    await button(page, 'Done').waitFor()
    await dragCells(page, '4,2 4,3 3,3 3,2')
    await saveAndReopen(app, scratch('chase.mazewright'))
    expect(readJson(scratch('chase.mazewright')).monsters).toMatchObject([
      { movement: 'chase', sight: 12 },
      { movement: 'patrol', route: 'dsaw' },
    ])
    await winAndBatch(page, scratch('chase.mazewright'), 'dddddd')
  })
})

test('the sample games open from the welcome page, and are won and batched', async ({
  app,
  scratch,
}) => {
  test.slow()
  const { page } = app
  await expect(tabNames(page)).toHaveText(['Dragon Keep'])
  for (const name of ['Dragon Keep', 'Warlock Tower', 'Haunted Hedges']) {
    await app.clickMenu('File', 'Close Tab')
    const card = page.getByRole('group', { name: 'Sample games' }).getByRole('button', { name })
    await expect(card.locator('canvas')).toBeVisible()
    if (name === 'Dragon Keep') await expectAccessible(page)
    await card.click()
    await expect(tabNames(page)).toHaveText([name])
    const path = scratch(`${name.split(' ')[1]}.mazewright`)
    await saveAndReopen(app, path)
    const { win } = judge(levelAt(path), { work: 7_000_000 })
    await type(page, 'Seed', `${win.seed}\n`)
    await winAndBatch(page, path, win.script)
  }
})
