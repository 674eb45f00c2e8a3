import type { EventType } from '#core/simulation/events'
import type { Attempt } from './attempt'
import type { Game, Step } from './game'

/** Notes in semitones above the A of 440 hertz, played one after another. */
type Tune = [wave: OscillatorType, secondsEach: number, volume: number, ...notes: number[]]

const HURT: Tune = ['sawtooth', 0.05, 0.1, -14, -21, -26]

type Sound = EventType | 'step' | 'slide' | 'bump' | 'change' | 'undo' | 'won' | 'lost'

const TUNES: Partial<Record<Sound, Tune>> = {
  slide: ['sine', 0.035, 0.05, 19, 17, 15, 14, 12, 10],
  push: ['sawtooth', 0.045, 0.07, -33, -31, -33],
  fill: ['sine', 0.07, 0.25, -12, -19, -26, -33],
  pull: ['square', 0.04, 0.06, -21, -12],
  read: ['triangle', 0.05, 0.09, 7, 5, 10],
  buy: ['square', 0.06, 0.04, 19, 14, 19, 26],
  signal: ['square', 0.025, 0.04, 2],
  change: ['sawtooth', 0.06, 0.05, -29, -26, -24, -21, -17],
  step: ['triangle', 0.035, 0.07, -19],
  bump: ['sine', 0.08, 0.2, -29],
  undo: ['sine', 0.04, 0.08, 0, -5],
  collect: ['square', 0.07, 0.035, 14, 19],
  take: ['triangle', 0.07, 0.14, 3, 7, 10, 15],
  unlock: ['square', 0.06, 0.05, -14, -9, -2],
  portal: ['sine', 0.05, 0.13, -5, 0, 5, 10, 15],
  fight: HURT,
  trap: HURT,
  won: ['triangle', 0.12, 0.18, 3, 7, 10, 15, 10, 15, 19],
  lost: ['triangle', 0.2, 0.2, -5, -6, -7, -14],
}

function playTune(audio: AudioContext, [type, seconds, volume, ...notes]: Tune): void {
  notes.forEach((note, at) => {
    const start = audio.currentTime + at * seconds
    const tone = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (note / 12) })
    const loudness = new GainNode(audio, { gain: 0 })
    loudness.gain
      .setValueAtTime(volume, start)
      .exponentialRampToValueAtTime(0.001, start + 2 * seconds)
    tone.connect(loudness).connect(audio.destination)
    tone.start(start)
    tone.stop(start + 2 * seconds)
  })
}

function soundsOfTurn(attempt: Attempt, turn: Step): Sound[] {
  const { state, events, hero, play } = attempt
  if (state !== 'playing') return [state]
  const sounds = new Set<Sound>(events.map(({ type }) => type))
  if (play.places.comersAndGoers().length > 0) sounds.add('change')
  const distance = Math.hypot(hero.x - turn.from.x, hero.y - turn.from.y)
  if (distance > 1 && !sounds.has('portal')) sounds.add('slide')
  return sounds.size > 0 ? [...sounds] : [turn.isBlocked ? 'bump' : 'step']
}

/** A tune that had to wait longer than this for the sound to come on is left out. */
const MOST_DELAY_MILLISECONDS = 250

export function playSounds(game: Game): void {
  if (!window.AudioContext) return
  // A browser allows sound only after a key or a tap, so it is not opened before.
  let audio: AudioContext | undefined
  async function wake(): Promise<AudioContext> {
    audio ??= new AudioContext()
    // Safari has one more state than `suspended`: `interrupted`, by a call or a locked screen.
    if (audio.state !== 'running') await audio.resume().catch(() => {})
    return audio
  }
  // A swipe moves the hero while the finger is down, and only its lifting may turn the sound on.
  for (const type of ['touchend', 'click', 'keydown'])
    addEventListener(type, () => game.progress.isMuted || wake())

  game.listen(async (happening) => {
    const { type } = happening
    if (type === 'start' || type === 'setting' || game.progress.isMuted) return
    const names =
      happening.type === 'turn' ? soundsOfTurn(game.attempt, happening) : [type as Sound]
    const asked = performance.now()
    const awake = await wake()
    if (awake.state !== 'running' || performance.now() - asked > MOST_DELAY_MILLISECONDS) return
    for (const name of names) if (TUNES[name]) playTune(awake, TUNES[name])
  })
}
