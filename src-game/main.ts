import { DATA_ID, parseGameData } from '#core/publish/game-data'
import { CardLayer } from './cards/layer'
import { element } from './dom'
import { Game } from './game'
import './game.css'
import './cards/cards.css'
import { listenToGamepads } from './gamepad'
import { createHud } from './hud'
import { createControls, listenToKeys, listenToPointer } from './input'
import { playSounds } from './sound'
import { createSpeech } from './speech'
import { Stage } from './stage'
import { useWords } from './words'

const data = parseGameData(document.getElementById(DATA_ID)!.textContent!)
useWords(data.story?.words)
const game = new Game(data)
const stage = new Stage(game)
const cards = new CardLayer(game)
const controls = createControls(game, stage, cards)
const { top, bottom } = createHud(game, controls)

const main = element('main', {}, stage.canvas, createSpeech(game, stage), cards.layer)
document.body.append(top, main, bottom)
game.listen(() => (document.body.dataset.state = game.state))
listenToKeys(game, cards, controls)
listenToPointer(game, stage, cards)
listenToGamepads(controls)
playSounds(game)

addEventListener('storage', () => game.refresh())
// In a frame, keys are for the page around it until the game is clicked.
addEventListener('pointerdown', () => window.focus())
