import { formatCount, LIMITS } from '../limits'
import { choice, fraction, moves, text, whole, wholeOrNone } from './fields'
import { defineKind } from './kind'

const FIRST_BEHAVIORS = ['random', 'script', 'runner', 'collector', 'hunter', 'cautious'] as const
export const BEHAVIORS = [...FIRST_BEHAVIORS, 'explorer', 'wall-follower'] as const
export type Behavior = (typeof BEHAVIORS)[number]

export const hero = defineKind({
  one: 'hero',
  many: 'heroes',
  since: 1,
  fields: {
    name: text('Name', 'Hero1', { required: true, since: 1 }),
    health: whole('Health', LIMITS.amount, 100, {
      classic: LIMITS.health,
      required: true,
      since: 1,
    }),
    behavior: choice('Behavior', BEHAVIORS, {
      alwaysWritten: true,
      since: 1,
      firstChoices: FIRST_BEHAVIORS,
      choiceHints: {
        random: 'Wanders at random.',
        script: 'Follows the moves below.',
        runner: 'Heads for the nearest exit.',
        collector: 'Gathers gold, then leaves.',
        hunter: 'Hunts monsters, then leaves.',
        cautious: 'Gathers gold, avoiding fatal fights.',
        explorer: 'Knows only what it has seen.',
        'wall-follower': 'Keeps its left hand on the wall.',
      },
    }),
    script: moves('Script', { since: 1, usedIf: ({ behavior }) => behavior === 'script' }),
    noise: fraction('Noise', {
      since: 1,
      hint: 'The chance, 0 to 1, that a turn is a random step',
      usedIf: ({ behavior }) => behavior !== 'script' && behavior !== 'random',
    }),
    maxHealth: wholeOrNone(
      'Max health',
      LIMITS.amount,
      'the top of the range',
      'Potions heal up to this',
    ),
    attack: whole('Attack', LIMITS.amount, 1, {
      hint: "Taken from a monster's health at each blow of a duel",
    }),
    defense: whole('Defense', LIMITS.amount, 0, { hint: 'Taken off each strike of a monster' }),
  },
  importWords: ['hero', 'heroes', 'player', 'start', 'spawn', 'spawnpoint', 'playerstart'],
  fault({ health, maxHealth }, { zeroHealth }) {
    if (maxHealth !== null && health > maxHealth) {
      return { key: 'health', mustBe: `at most its maxHealth, ${formatCount(maxHealth)}` }
    }
    const startsDead = health === 0 && zeroHealth === 'dies'
    return startsDead
      ? { key: 'health', mustBe: 'at least 1, as the rule zeroHealth is dies' }
      : null
  },
})
