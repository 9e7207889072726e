export interface Stage {
  /** A key for the stage's title and hint, which each client words. */
  name: string;
  teaches: 'commands' | 'loops' | 'conditions' | 'functions';
  /** The statements in a tidy solution that uses the lesson. Some can be beaten. */
  par: number;
  map: string;
}

export const DEFAULT_STAGE = 1;

/** A stage's number is its place here. Stored rooms name stages by number, so new ones go at the end. */
export const STAGES = [
  {
    name: 'practice',
    teaches: 'commands',
    par: 0,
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
    par: 2,
    map: `
      . . . . . .
      ► . . . . ●
      . . . . . .`,
  },
  {
    name: 'corner',
    teaches: 'commands',
    par: 7,
    map: `
      ■ . . . . .
      ■ . . . . ●
      ► . ■ ■ ■ ■`,
  },
  {
    name: 'trap',
    teaches: 'commands',
    par: 12,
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
    par: 3,
    map: `
      . . . . . . . . .
      ► ● ● ● ● ● ● ● ●
      . . . . . . . . .`,
  },
  {
    name: 'plaza',
    teaches: 'loops',
    par: 5,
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
    par: 5,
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
    par: 4,
    map: `
      ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■
      ► . ● . . ● ● . ● . . ●
      ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■`,
  },
  {
    name: 'potholes',
    teaches: 'conditions',
    par: 8,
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
    par: 8,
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
    par: 16,
    map: `
      . ● ● ● ● ● .
      . ● ● ● ● ● .
      . ● ● ● ● ● .
      ► ● ● ● ● ● .`,
  },
  {
    name: 'maze',
    teaches: 'functions',
    par: 10,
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
