export interface Stage {
  /** A key for the stage's title and hint, which each client words. */
  name: string;
  teaches: 'commands' | 'loops' | 'conditions' | 'functions';
  map: string;
}

export const DEFAULT_STAGE = 1;

/** A stage's number is its place here. Stored rooms name stages by number, so new ones go at the end. */
export const STAGES = [
  {
    name: 'practice',
    teaches: 'commands',
    map: `
      . . . . .
      . . . . .
      ► . . . .
      . . . . .
      . . . . .`,
  },
  {
    name: 'first-rock',
    teaches: 'commands',
    map: `
      . . . . . .
      ► . . . . ●
      . . . . . .`,
  },
  {
    name: 'corner',
    teaches: 'commands',
    map: `
      ■ . . . . .
      ■ . . . . ●
      ► . ■ ■ ■ ■`,
  },
  {
    name: 'trap',
    teaches: 'commands',
    map: `
      . . . . ■ . . ●
      . . ● . ■ . . .
      . . . . ⊙ . . .
      . . . . ■ ■ ■ ■
      ► . . . ■ ■ ■ ■`,
  },
  {
    name: 'row',
    teaches: 'loops',
    map: `
      . . . . . . . . .
      ► ● ● ● ● ● ● ● ●
      . . . . . . . . .`,
  },
  {
    name: 'plaza',
    teaches: 'loops',
    map: `
      . . . ● . . .
      . ■ ■ ■ ■ ■ .
      . ■ ■ ■ ■ ■ .
      ● ■ ■ ■ ■ ■ ●
      . ■ ■ ■ ■ ■ .
      . ■ ■ ■ ■ ■ .
      ► . . ● . . .`,
  },
  {
    name: 'spiral',
    teaches: 'loops',
    map: `
      . . . . . . .
      . ■ ■ ■ ■ ■ .
      . ■ ● . . ■ .
      . ■ ■ ■ . ■ .
      . . . . . ■ .
      ■ ■ ■ ■ ■ ■ .
      ▼ . . . . . .`,
  },
  {
    name: 'litter',
    teaches: 'conditions',
    map: `
      ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■
      ► . ● . . ● ● . ● . . ●
      ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■`,
  },
  {
    name: 'potholes',
    teaches: 'conditions',
    map: `
      ● . ⊙ ● . ⊙ ● ⊙ .
      ■ ■ ■ ■ ■ ■ ■ ■ ●
      ■ ■ ■ ■ ■ ■ ■ ■ ⊙
      ■ ■ ■ ■ ■ ■ ■ ■ .
      ► ● . ⊙ ● ● ⊙ . .`,
  },
  {
    name: 'stairs',
    teaches: 'functions',
    map: `
      . . . . . ●
      . . . . ● ■
      . . . ● ■ ■
      . . ● ■ ■ ■
      . ● ■ ■ ■ ■
      ► ■ ■ ■ ■ ■`,
  },
  {
    name: 'harvest',
    teaches: 'functions',
    map: `
      . ● ● ● ● ● .
      . ● ● ● ● ● .
      . ● ● ● ● ● .
      ► ● ● ● ● ● .`,
  },
  {
    name: 'maze',
    teaches: 'functions',
    map: `
      . . . ■ . . . . .
      . ■ . ■ . ■ ■ ■ .
      . ■ . . . ■ ● ■ .
      . ■ ■ ■ ⊙ ■ . ■ .
      . . . ■ . ■ . . .
      ■ ■ . ■ . ■ ■ ■ ■
      ► . . . . . . . ⊙`,
  },
] as const satisfies readonly Stage[];

export type StageName = (typeof STAGES)[number]['name'];
