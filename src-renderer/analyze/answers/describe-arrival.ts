import type { Arrival } from '#core/game/arrival'
import type { Carried } from '#core/game/game'
import { formatCount } from '#core/limits'
import { counted, listed } from '#core/wording'

/** Such as "7 health, 4 attack and no keys". */
export const describeArrival = (arrival: Arrival, carry: readonly Carried[]): string =>
  listed(
    carry.map((one) => {
      if (one !== 'keys') return `${formatCount(arrival[one])} ${one}`
      const { length } = arrival.keys
      return length === 0
        ? 'no keys'
        : `${counted(length, 'key')} (${listed([...new Set(arrival.keys)])})`
    }),
  )
