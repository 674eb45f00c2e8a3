// The game that is shipped as a sample, and how to win it.
import { readFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'
import { reviewGame } from '#core/analysis/game/review-game'
import { readGame } from '#core/formats/index'
import { expectState, walk } from './game'

export const OVERDUE = 'resources/samples/overdue.mazegame'

export const readOverdue = () => readGame(readFileSync(OVERDUE)).game

interface Player {
  /** Waits for the page to be in this state, and to show this text. */
  sees(state: string, text: string): Promise<unknown>
  goOn(): Promise<unknown>
  walk(moves: string): Promise<unknown>
}

const firstLine = (text: string) => text.split('\n')[0]

/** From its title to its ending. */
export async function winOverdue({ sees, goOn, walk }: Player) {
  const game = readOverdue()
  const wins = reviewGame(game, { work: 60_000_000 }).win!
  async function pass(state: string, text: string) {
    await sees(state, firstLine(text))
    await goOn()
  }
  await pass('title', game.title)
  await pass('text', game.intro)
  for (const [index, { level, intro }] of game.levels.entries()) {
    await pass('text', intro)
    await sees('playing', level.name)
    await walk(wins[index].script)
    await pass('won', '')
  }
  await sees('text', firstLine(game.ending))
}

export const playerOn = (page: Page): Player => ({
  async sees(state, text) {
    await expectState(page, state)
    await expect(page.locator('body')).toContainText(text, { useInnerText: true })
  },
  goOn: () => page.keyboard.press('Enter'),
  walk: (moves) => walk(page, moves),
})
