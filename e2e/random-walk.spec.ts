import { expect, test } from './support/app'
import { RandomWalk } from './support/random-walk'

test('a random walk ends with no error, and levels that save and open', async ({
  app,
  scratch,
}) => {
  test.setTimeout(300_000)
  const walk = new RandomWalk(app, scratch(), 1)
  await walk.walk(250)
  await walk.saveAndCloseAll()
  await expect(app.page.getByText('Paint a dungeon, then run it')).toBeVisible()
})
