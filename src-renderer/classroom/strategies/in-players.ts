// A strategy's row in the Players table.
import { balanceOf } from '../../analyze/balance/balance-state'
import { guestsOf } from '../../analyze/balance/guests'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { playerOf, useShelf, type Strategy } from './shelf'
import { runStrategy } from './strategy-run'

export const isInPlayers = (document: LevelDocument, { id }: Strategy): boolean =>
  guestsOf(document).all.some((guest) => guest.id === id)

export function addToPlayers(document: LevelDocument, strategy: Strategy): void {
  const player = playerOf(strategy)
  const before = guestsOf(document).all.find(({ id }) => id === strategy.id)?.player
  if (JSON.stringify(before) === JSON.stringify(player)) return
  const balance = balanceOf(document)
  const wasChosen = balance.player === before
  guestsOf(document).admit({
    id: strategy.id,
    player,
    replay(request) {
      useShelf().choose(strategy)
      return runStrategy(document, strategy, { ...request, player })
    },
  })
  if (wasChosen) balance.choosePlayer(player.name)
}

/** Rows take up new code when it is run, saved or reloaded, and not at every key. */
export function refreshRows(strategy: Strategy): void {
  for (const document of useDocuments().all) {
    if (isInPlayers(document, strategy)) addToPlayers(document, strategy)
  }
}

export function removeRows({ id }: Strategy): void {
  for (const document of useDocuments().all) guestsOf(document).dismiss(id)
}
