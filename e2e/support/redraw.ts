// Draws a level again in the window, as its designer would: by the palette, the forms and the wires.
import type { Page } from '@playwright/test'
import { circuitsOf, signalNamed } from '#core/edit/circuits'
import type { Level } from '#core/level/level'
import { goesAway } from '#core/level/wired'
import { kindOf, THING_KINDS } from '#core/mechanics/kinds'
import { capitalize } from '#core/wording'
import type { App } from './app'
import { button, holding, pick, press } from './controls'
import { clickCell, dragCells, levelCanvas, type XY } from './editor'
import { choice, field, type } from './forms'

const cellOf = ({ x, y }): XY => [x, y]

async function pressOnLevel(page: Page, keys: string) {
  await levelCanvas(page).focus()
  await press(page, keys)
}

/** With a stroke for each run of cells in a row. */
async function paint(page: Page, { width, height }: Level, has: (x, y) => boolean) {
  for (let y = 0; y < height; y++) {
    const row = Array.from({ length: width }, (_, x) => Number(has(x, y))).join('')
    for (const { index, 0: run } of row.matchAll(/1+/g))
      await dragCells(page, [cellOf({ x: index, y }), cellOf({ x: index + run.length - 1, y })])
  }
}

function presetFor(thing): string {
  if (thing.type) return thing.type
  if (thing.kind === 'shops') return thing.name
  if (thing.kind === 'exits') return 'Plain exit'
  if (thing.heavy || thing.hidden) return thing.heavy ? 'Heavy plate' : 'Hidden plate'
  return capitalize(kindOf(thing.kind).one)
}

/** Of the selected thing: whatever its preset does not give. */
async function fillForm(page: Page, thing) {
  const form = page.getByRole('group', { name: /^Selected/ })
  const more = form.getByRole('button', { name: 'More', expanded: false })
  for (const [key, { label, initial, type: sort }] of Object.entries(kindOf(thing.kind).fields)) {
    const text = [thing[key]].flat().join(', ')
    const isUsual = sort === 'list' ? text === '' : thing[key] === initial
    if (isUsual || sort === 'choice' || ['type', 'sends', 'when'].includes(key)) continue
    await form.waitFor()
    if (await more.isVisible()) await more.click()
    if (sort === 'flag') await form.getByRole('checkbox', { name: label }).check()
    else if ((await field(form, label).inputValue()) !== text) await type(form, label, text)
  }
}

async function wire(page: Page, level: Level) {
  for (const [name, { senders, hearers }] of [...circuitsOf(level)].sort()) {
    await pressOnLevel(page, 'w')
    const wires = [
      ...hearers.map((hearer) => [senders[0], hearer]),
      ...senders.slice(1).map((sender) => [sender, hearers[0]]),
    ]
    for (const [sender, hearer] of wires) {
      const draw = () => dragCells(page, [cellOf(sender), cellOf(hearer)])
      if (sender === hearer) {
        await pressOnLevel(page, 'r')
        await clickCell(page, cellOf(sender))
        await button(page, 'Wire to…').click()
        await clickCell(page, cellOf(sender))
      } else if (goesAway(hearer) === (hearer.kind === 'gates')) await draw()
      else await holding(page, 'Shift', draw)
    }
    const { needs, stays, text } = signalNamed(level, name)
    const form = page.getByRole('region', { name: `Signal ${name}` })
    if (needs !== 'all') await choice(form, 'Needs').selectOption('Any one')
    if (stays) await form.getByLabel('Stays that way').check()
    if (text) await type(form, 'Message', text)
  }
}

/** Onto the bare floor of a level of its size. */
export async function redraw({ page }: App, level: Level) {
  if (!(await page.getByRole('region', { name: 'Palette' }).isVisible())) {
    await pressOnLevel(page, 'q')
  }
  await pressOnLevel(page, 'Ctrl+/ b 2')
  await paint(page, level, (x, y) => !level.maze.isOpen(x, y))

  for (const kind of THING_KINDS) {
    if (kind === 'ice' || kind === 'pits') {
      if (level[kind].length === 0) continue
      await pick(page, presetFor(level[kind][0]))
      await paint(page, level, (x, y) => level[kind].some((it) => it.x === x && it.y === y))
      continue
    }
    for (const thing of level[kind]) {
      await pick(page, presetFor(thing))
      await clickCell(page, cellOf(thing))
      await fillForm(page, thing)
    }
  }

  await pressOnLevel(page, 'g')
  for (const [cell, amount] of level.terrain.gold.entries()) {
    if (amount === 0) continue
    await type(page, 'Amount', `${amount}`)
    await clickCell(page, cellOf(level.maze.positionOf(cell)))
  }
  await wire(page, level)
}

export async function chooseLook(app: App, { look }: Level, { isOwn = false } = {}) {
  await app.clickMenu('Level', 'Look of Walls and Floor')
  const part = app.page.locator('[data-part=look]')
  if (isOwn) await part.getByLabel("Change this level's look only").check()
  await part
    .getByRole('radio', { name: capitalize(look.theme) })
    .first()
    .check()
}
