import { formatCount, LIMITS } from '../limits'
import { SHOP_ART } from '../sprites/shops'
import { listed } from '../wording'
import { list, text, whole } from './fields'
import { GIFTS, giftsOf } from './item'
import { defineKind, FIXTURE, name, needed, WHAT_LIES, when } from './kind'

/** A step into it buys what it has at the next price. Its state is the number of sales. */
export const shop = defineKind({
  one: 'shop',
  many: 'shops',
  since: 3,
  fields: {
    name,
    prices: list<number>('Prices', whole('Price', LIMITS.gold, 10), [10], {
      required: true,
      hint: 'One for each sale, in order',
    }),
    ...GIFTS,
    group: text('Group', '', { hint: 'Shops of one group count their sales together' }),
    when,
    needed,
  },
  slot: FIXTURE,
  sharesOnlyWith: WHAT_LIES,
  isNoLanding: true,
  usedIn: 'buy',
  importWords: ['shop', 'merchant'],
  facts: (shop) => [
    ...giftsOf(shop),
    shop.prices.length > 0 ? `for ${listed(shop.prices.map(formatCount))} gold` : 'sold out',
  ],
  play: {
    isWall: true,
    isForHeroes: true,
    stateBits: Math.ceil(Math.log2(LIMITS.things + 1)),
    sharesStateAs: ({ group }) => group,
    canUse: (world, piece, hero) =>
      (piece.thing.prices[world.stateOf(piece)] ?? Infinity) <= world.wallets[hero],
    use(world, piece, hero) {
      const sales = world.stateOf(piece)
      world.pay(hero, piece.thing.prices[sales])
      world.note('buy', hero, piece.index, world.give(hero, piece))
      world.setState(piece, sales + 1)
    },
  },
  art: SHOP_ART,
})
