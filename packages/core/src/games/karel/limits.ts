export const LIMITS = {
  /** Characters in one program. A Windows line end counts as one. */
  sourceLength: 4000,
  nameLength: 40,
  /** Blocks inside blocks. */
  nesting: 32,
  /** Calls inside calls. */
  calls: 100,
  steps: 10_000,
  /** Printed lines kept from one run. The room stores a seat's last answers, so they must stay small. */
  outputLines: 100,
  /** Functions that a player has defined, and the characters in them all. */
  functions: 100,
  functionsLength: 12_000,
  /** Characters of a player's runs that the results show. */
  recordLength: 8000,
  /** Characters of what a player's robot did that a replay keeps. */
  trackLength: 2000,
  /** Rows, and columns, of a map. */
  mapSide: 30,
  /** Characters of a map's text, spaces included. */
  mapLength: 20_000,
  mapNameLength: 30,
  /** Of a lesson. */
  stages: 20,
} as const;
