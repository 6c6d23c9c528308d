/** A background, then four colours that stand out from it. */
export const PALETTES = {
  ember: ['#17120f', '#ff6229', '#ffb02e', '#f8ecdc', '#a3301a'],
  paper: ['#f6eddf', '#ff6229', '#1b2a4e', '#f4b52e', '#1d8a7e'],
  ultraviolet: ['#150d38', '#6f4bff', '#ff5fa8', '#ffd2a1', '#38259b'],
  lagoon: ['#052b33', '#14b8a1', '#c5f26b', '#effbf1', '#0b6470'],
  cobalt: ['#1636d6', '#ffd23f', '#ff8fa3', '#f4f6ff', '#0a1a6e'],
  dusk: ['#2b1140', '#ff7849', '#ffc46b', '#ffe9d2', '#b5337a'],
  mint: ['#dff3e6', '#0f7b5f', '#ff8552', '#10302b', '#8fd6b4'],
} as const;

export type Palette = (typeof PALETTES)[keyof typeof PALETTES];

export interface Canvas {
  width: number;
  height: number;
  palette: Palette;
  /** From 0 up to 1, in the same order every time. */
  random: () => number;
}

/** Gives the SVG shapes of one picture. */
export type Motif = (canvas: Canvas) => string[];

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: Math.ceil(count) }, (_, index) => make(index));

export function anyInk({ palette, random }: Canvas): string {
  return palette[1 + Math.floor(random() * 4)] ?? palette[1];
}

/** Draws at the corner of each square of a grid that covers the canvas, with a square to spare. */
export function onGrid(
  { width, height }: Canvas,
  step: number,
  draw: (x: number, y: number) => string,
): string[] {
  return times(height / step + 1, (row) =>
    times(width / step + 1, (column) => draw(column * step, row * step)),
  ).flat();
}

export const circle = (x: number, y: number, radius: number, paint: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" ${paint}/>`;

export const fill = (colour: string): string => `fill="${colour}"`;

export const stroke = (colour: string, width: number): string =>
  `fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"`;
