import { setSettings } from '#core/edit/describe-changes'
import type { Level } from '#core/level/level'
import { findInvalidPlayer } from '#core/level/player'
import { levelOfPlay, peopleOf, withCodes } from '#core/players/people'
import type { PersonsPlay } from '#core/playtest/sort-plays'
import { balanceOf, showView } from '../../analyze/balance/balance-state'
import { curveOf } from '../../game/review/curve'
import { useLayout } from '../../shell/layout-store'
import type { GameDocument } from '../../workspace/documents/game-document'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { openRun } from '../run/open-run'
import { openDialog } from '../../ui/dialogs'
import { refused } from '../../ui/notices'
import PlaytestDialog from './PlaytestDialog.vue'

const askForCodes = (known: readonly string[], level?: Level) =>
  openDialog<{ codes: string[]; replay?: PersonsPlay }>(PlaytestDialog, { known, level })

const labelFor = (codes: string[]) => (codes.length > 0 ? 'Add play codes' : 'Remove play codes')

async function pasteGameCodes(game: GameDocument): Promise<void> {
  const chosen = await askForCodes(game.outline.playCodes ?? [])
  if (!chosen) return
  game.edit(labelFor(chosen.codes), { playCodes: chosen.codes })
  curveOf(game).view = 'people'
  useLayout().showPanel('dock', 'game')
}

export async function showPlaytests(document: LevelDocument): Promise<void> {
  if (document.game) return pasteGameCodes(document.game)
  const { level } = document
  const known = peopleOf(level)?.codes ?? []
  const chosen = await askForCodes(known, level)
  if (!chosen) return
  const { codes, replay } = chosen
  if (codes.length !== known.length) {
    const players = withCodes(level.players, codes)
    if (refused(findInvalidPlayer(players)?.problem ?? null)) return
    const targets = level.targets.filter(({ player }) => codes.length > 0 || player !== 'people')
    document.edit(labelFor(codes), setSettings(level, { players, targets }))
    if (codes.length > 0) {
      showView(document, 'players')
      balanceOf(document).choosePlayer('people')
    }
  }
  if (!replay) return
  const title = `Person ${replay.person}`
  openRun(document, {
    level: levelOfPlay(level, replay),
    seed: replay.seed,
    title,
    followHero: 0,
    play: true,
  })
}
