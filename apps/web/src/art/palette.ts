/** The poster's inks, for canvases. `styles/tokens.css` holds the same ones for the page. */
export const palette = {
  ink: '#14122b',
  night: '#1b2050',
  dusk: '#2c3478',
  haze: '#5560b0',
  paper: '#fff4dc',
  sand: '#f0dcb0',
  yolk: '#ffc629',
  ember: '#f2542d',
  rose: '#f78fa7',
  leaf: '#35c48b',
  sky: '#5cc8ff',
} as const;

export const DISPLAY_FONT = '"Lilita One", "Nunito Variable", sans-serif';
export const TEXT_FONT = '"Nunito Variable", sans-serif';

/** Each is light enough to carry text in `palette.ink`. */
const PLAYER_COLOURS = [
  '#ff7a59',
  '#4cc9f0',
  '#6fdc8c',
  '#c792ff',
  '#ffd23f',
  '#ff8fc7',
  '#2ee6c9',
  '#c5e04a',
  '#8fa6ff',
  '#ffab4a',
  '#e0b894',
  '#d5dbe8',
] as const;

/** `look` is a seat's number in the room, from 0. Colours repeat after twelve, so never rely on colour alone. */
export function playerColour(look: number): string {
  return PLAYER_COLOURS[look % PLAYER_COLOURS.length] ?? palette.paper;
}
