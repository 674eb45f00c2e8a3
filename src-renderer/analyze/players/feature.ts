import { playerName, type Player } from '#core/level/player'
import { LIMITS } from '#core/limits'
import { tablePlayers } from '#core/players/table'
import { Plus, UserMinus, Users, X } from '@lucide/vue'
import { balanceOf, showView } from '../balance/balance-state'
import { BALANCE_MENU } from '../balance/commands'
import { offerBalanceViews } from '../balance/views'
import { onDocument } from '../../ui/commands/command'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { Feature } from '../../features'
import { openDialog } from '../../ui/dialogs'
import { notify } from '../../ui/notices'
import AddPlayerDialog from './AddPlayerDialog.vue'
import { addPlayer, removePlayer } from './edit-players'
import PlayersView from './PlayersView.vue'

const hasHeroes = (document: LevelDocument) => balanceOf(document).hasHeroes

async function askForPlayer(document: LevelDocument): Promise<void> {
  const taken = tablePlayers(document.level).map(playerName)
  const player = await openDialog<Player>(AddPlayerDialog, { taken })
  if (!player) return
  if (taken.includes(playerName(player))) {
    showView(document, 'players')
    balanceOf(document).choosePlayer(playerName(player))
  } else if (document.level.players.length < LIMITS.players) addPlayer(document, player)
  else notify(`A level may have ${LIMITS.players} players. Remove one first.`)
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
