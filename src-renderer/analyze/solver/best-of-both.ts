import type { Solution } from '#core/analysis/solver/solve'

function better<Play extends { script: string }>(
  old: Play | null,
  fresh: Play | null,
  worth: (play: Play) => number,
): Play | null {
  if (!old || !fresh) return old ?? fresh
  return (worth(fresh) - worth(old) || old.script.length - fresh.script.length) > 0 ? fresh : old
}

/** A longer search starts afresh, and must not make what is shown any worse meanwhile. */
export function bestOfBoth(old: Solution, fresh: Solution): Solution {
  const unproven = old.unproven.filter((question) => fresh.unproven.includes(question))
  const haul = better(old.haul, fresh.haul, ({ gold }) => gold)
  return {
    exit: better(old.exit, fresh.exit, ({ health }) => health),
    haul: haul && { ...haul, optimal: !unproven.includes('haul') },
    shortest: better(old.shortest, fresh.shortest, () => 0),
    softLock: better(old.softLock, fresh.softLock, () => 0),
    odds: {
      low: Math.max(old.odds.low, fresh.odds.low),
      high: Math.min(old.odds.high, fresh.odds.high),
    },
    proven: unproven.length === 0,
    unproven,
  }
}
