import { formatCount, LIMITS } from '../limits'
import { MONSTER_ART } from '../sprites/monsters'
import { choice, moves as movesField, text, whole, wholeOrNone } from './fields'
import { fightCost, worstDamage, type Foe } from './fight'
import { defineKind, needed, sends, when } from './kind'

const MOVEMENTS = ['still', 'wander', 'patrol', 'chase', 'stalk'] as const
const MOVING = { still: '', wander: 'wanders', patrol: 'patrols', chase: 'chases', stalk: 'stalks' }
type Mover = { readonly movement: (typeof MOVEMENTS)[number] }
type Roller = Pick<Foe, 'damage' | 'maxDamage'>

export const moves = ({ movement }: Mover): boolean => movement !== 'still'
export const movesByChance = ({ movement }: Mover): boolean =>
  movement === 'wander' || movement === 'chase'
export const rolls = (monster: Roller): boolean => worstDamage(monster) > monster.damage
export const hasChance = (monster: Mover & Roller): boolean =>
  rolls(monster) || movesByChance(monster)

/** Used again for every fight, of which a batch has millions. */
const fighter = { attack: 0, defense: 0 }

export const monster = defineKind({
  one: 'monster',
  many: 'monsters',
  since: 1,
  fields: {
    name: text('Name', 'Monster1', { required: true, since: 1, changesNoRule: true }),
    damage: whole('Damage', LIMITS.amount, 3, { classic: LIMITS.damage, required: true, since: 1 }),
    maxDamage: wholeOrNone(
      'Max damage',
      LIMITS.amount,
      'its damage',
      "A fight's damage is drawn evenly from its damage to this",
    ),
    health: wholeOrNone(
      'Health',
      LIMITS.positiveAmount,
      'none',
      'With health, a fight is a duel. Without, it strikes once',
    ),
    defense: whole('Defense', LIMITS.amount, 0, { hint: "Taken off the hero's attack in a duel" }),
    movement: choice('Movement', MOVEMENTS, {
      choicesSince: { stalk: 3 },
      choiceHints: {
        still: 'Stays on its cell.',
        wander: 'Steps at random.',
        patrol: 'Repeats the route below.',
        chase: 'Goes for a hero in sight.',
        stalk: 'Chases, and never by chance.',
      },
    }),
    route: movesField('Route', { usedIf: ({ movement }) => movement === 'patrol' }),
    sight: whole('Sight', LIMITS.amount, 8, {
      hint: 'From how many steps away it gives chase',
      usedIf: ({ movement }) => movement === 'chase' || movement === 'stalk',
    }),
    bounty: whole('Bounty', LIMITS.gold, 0, {
      since: 3,
      hint: 'Gold for the hero who kills it and lives',
    }),
    sends: sends('once it is dead'),
    when,
    needed,
  },
  slot: 'monster',
  usedIn: 'fight',
  importWords: `monster enemy enemies mob foe boss bat demon dragon ghost goblin ogre orc rat
    skeleton slime snake spider troll zombie`.split(/\s+/),
  fault: ({ damage, maxDamage }) =>
    maxDamage !== null && maxDamage < damage
      ? { key: 'maxDamage', mustBe: `at least its damage, ${formatCount(damage)}` }
      : null,
  facts({ damage, maxDamage, health, defense, movement, bounty }) {
    const most = maxDamage !== null && maxDamage > damage ? ` to ${formatCount(maxDamage)}` : ''
    return [
      `damage ${formatCount(damage)}${most}`,
      health === null ? '' : `health ${formatCount(health)}`,
      defense > 0 ? `defense ${formatCount(defense)}` : '',
      MOVING[movement],
      bounty > 0 ? `bounty ${formatCount(bounty)}` : '',
    ]
  },
  play: {
    /** A fight is the same whoever came to whom. */
    meet(world, piece, hero) {
      const { thing, index } = piece
      fighter.attack = world.attack[hero]
      fighter.defense = world.defense[hero]
      const cost = fightCost(thing, fighter, world.rollDamage(thing.damage, worstDamage(thing)))
      if (cost === Infinity) {
        world.slay(hero, piece)
        return world.note('outmatched', hero, index)
      }
      world.useUp(piece)
      const lives = world.hurt(hero, cost, piece)
      if (lives && thing.bounty > 0) world.earn(hero, thing.bounty)
      world.note(lives ? 'fight' : 'slain', hero, index, cost)
    },
    ignoresSteps: () => true,
    isOn: (world, piece) => world.isUsedUp(piece),
  },
  art: MONSTER_ART,
})
