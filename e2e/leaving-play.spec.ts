import { expect } from './support/app'
import { button, press } from './support/controls'
import { test } from './support/editing'
import { clickCell } from './support/editor'

const heroes = [{ x: 0, y: 0, name: 'Ada', health: 20 }]

test('a walk that was left can be kept, until the next edit', async ({ edit }) => {
  const { page, expectSaved } = await edit('.... ....', { heroes })
  const offer = page.getByText('You left a walk of 2 moves.')
  await press(page, 'F7 d s Escape')
  await expect(offer).toBeVisible()
  await button(page, 'Keep as Script').click()
  await expectSaved(null, { heroes: [{ behavior: 'script', script: 'ds' }] })

  await press(page, 'F7 s d Escape')
  await expect(offer).toBeVisible()
  await clickCell(page, [3, 1])
  await expect(offer).toBeHidden()

  await press(page, 'F7 d d Shift+F7')
  await expectSaved(null, { heroes: [{ script: 'dd' }] })
  await expect(offer).toBeHidden()
})

test('play zooms in on a small hero, and editing gets its view back', async ({ edit }) => {
  const { page } = await edit(Array(120).fill('.'.repeat(120)).join(' '), { heroes })
  const zoom = page.getByTitle(/^Zoom to 100%/)
  const fitted = await zoom.innerText()
  await press(page, 'F7 d')
  await expect(zoom).toHaveText('75%')
  await press(page, 'Escape')
  await expect(zoom).toHaveText(fitted)
})
