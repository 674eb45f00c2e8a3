import { formatCount, LIMITS } from '../limits'
import { HERO_ART } from '../sprites/heroes'
import { choice, fraction, list, moves, text, whole, wholeOrNone } from './fields'
import { defineKind } from './kind'

export const BEHAVIORS = [
  'random',
  'script',
  'runner',
  'collector',
  'hunter',
  'cautious',
  'explorer',
  'wall-follower',
  'expert',
] as const
export type Behavior = (typeof BEHAVIORS)[number]

export const hero = defineKind({
  one: 'hero',
  many: 'heroes',
  since: 1,
  fields: {
    name: text('Name', 'Hero1', { required: true, since: 1, changesNoRule: true }),
    health: whole('Health', LIMITS.amount, 100, {
      classic: LIMITS.health,
      required: true,
      since: 1,
    }),
    behavior: choice('Behavior', BEHAVIORS, {
      alwaysWritten: true,
      since: 1,
      changesNoRule: true,
      choicesSince: { explorer: 2, 'wall-follower': 2, expert: 3 },
      choiceHints: {
        random: 'Wanders at random.',
        script: 'Follows the moves below.',
        runner: 'Heads for the nearest exit.',
        collector: 'Gathers gold, then leaves.',
        hunter: 'Hunts monsters, then leaves.',
        cautious: 'Gathers gold, avoiding fatal fights.',
        explorer: 'Knows only what it has seen.',
        'wall-follower': 'Keeps its left hand on the wall.',
        expert: 'Plays perfectly, and solves puzzles.',
      },
    }),
    script: moves('Script', {
      since: 1,
      changesNoRule: true,
      usedIf: ({ behavior }) => behavior === 'script',
    }),
    noise: fraction('Noise', {
      since: 1,
      changesNoRule: true,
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
    gold: whole('Gold', LIMITS.wallet, 0, { since: 3, hint: 'In its wallet at the start' }),
    keys: list<string>('Keys', text('Key', 'red', { filled: true }), [], {
      hint: 'In hand at the start',
    }),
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
  facts: ({ health }) => [`health ${formatCount(health)}`],
  play: {},
  art: HERO_ART,
})
