import { playerName, type Player } from '#core/level/player'
import { tablePlayers } from '#core/players/table'
import { Plus, UserMinus, Users, X } from '@lucide/vue'
import { balanceOf, showView } from '../balance/balance-state'
import { BALANCE_MENU, hasHeroes } from '../balance/commands'
import { offerBalanceViews } from '../balance/views'
import { onDocument } from '../../ui/commands/command'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { Feature } from '../../features'
import { openDialog } from '../../ui/dialogs'
import AddPlayerDialog from './AddPlayerDialog.vue'
import { playAs, removePlayer } from '../balance/edit-players'
import PlayersView from './PlayersView.vue'

async function askForPlayer(document: LevelDocument): Promise<void> {
  const taken = tablePlayers(document.level).map(playerName)
  const player = await openDialog<Player>(AddPlayerDialog, { taken })
  if (!player) return
  showView(document, 'players')
  playAs(document, player)
}

export default {
  commands: () => [
    onDocument({
      id: 'players.show',
      label: 'Compare Players',
      icon: Users,
      menu: BALANCE_MENU,
      enabled: hasHeroes,
      run: (document) => showView(document, 'players'),
    }),
    onDocument({
      id: 'players.add',
      label: 'Add a Player…',
      icon: Plus,
      menu: BALANCE_MENU,
      enabled: hasHeroes,
      run: askForPlayer,
    }),
    onDocument({
      id: 'players.remove',
      label: 'Remove the Chosen Player',
      icon: UserMinus,
      menu: BALANCE_MENU,
      enabled: (document) => document.level.players.some((it) => it === balanceOf(document).player),
      run: (document) => removePlayer(document, balanceOf(document).player!),
    }),
    onDocument({
      id: 'players.none',
      label: "Back to the Level's Heroes",
      icon: X,
      menu: BALANCE_MENU,
      enabled: (document) => !!balanceOf(document).player,
      run: (document) => balanceOf(document).choosePlayer(null),
    }),
  ],
  start: () =>
    offerBalanceViews([
      {
        id: 'players',
        label: 'Players',
        title: 'How each kind of player does alone',
        order: 20,
        component: PlayersView,
        columns: 'minmax(620px, 22fr) minmax(170px, 5fr)',
      },
    ]),
} satisfies Feature
