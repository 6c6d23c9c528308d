// Motifs that repeat across a grid.
import { anyInk, circle, fill, onGrid, stroke, times, type Canvas, type Motif } from './canvas';

/** Puts shapes drawn in a square of 100 at a place, turned by a random number of quarters. */
const turned = ({ random }: Canvas, x: number, y: number, size: number, shapes: string): string =>
  `<g transform="translate(${x} ${y}) scale(${size / 100}) rotate(${90 * Math.floor(random() * 4)} 50 50)">${shapes}</g>`;

const TILE_SHAPES = [
  'M0 0H100A100 100 0 0 1 0 100Z',
  'M0 100A100 100 0 0 1 100 0A100 100 0 0 1 0 100Z',
  'M0 0A50 50 0 0 0 100 0ZM0 50A50 50 0 0 0 100 50Z',
  'M14 50A36 36 0 1 0 86 50A36 36 0 1 0 14 50Z',
  'M0 0H100L0 100Z',
  'M100 0A100 100 0 0 1 0 100V50A50 50 0 0 0 50 0Z',
];

export const tiles: Motif = (canvas) =>
  onGrid(canvas, 240, (x, y) => {
    const { palette, random } = canvas;
    const ink = anyInk(canvas);
    const other = anyInk(canvas);
    const ground = other === ink ? palette[0] : other;
    const shape = TILE_SHAPES[Math.floor(random() * TILE_SHAPES.length)];
    const tile = `<rect width="100" height="100" ${fill(ground)}/><path d="${shape}" ${fill(ink)}/>`;
    return turned(canvas, x, y, 240, tile);
  });

export const pipes: Motif = (canvas) => {
  const [ground, first, second, third] = canvas.palette;
  const bends = 'M50 0A50 50 0 0 1 0 50M100 50A50 50 0 0 0 50 100';
  const tile = [stroke(first, 46), stroke(ground, 32), stroke(second, 20), stroke(third, 6)]
    .map((paint) => `<path d="${bends}" ${paint.replace('linecap="round"', 'linecap="butt"')}/>`)
    .join('');
  return onGrid(canvas, 180, (x, y) => turned(canvas, x, y, 180, tile));
};

export const keys: Motif = (canvas) => {
  const caps = onGrid(
    { ...canvas, width: canvas.width * 1.5, height: canvas.height * 1.8 },
    190,
    (x, y) => {
      const colour = canvas.random() < 0.42 ? anyInk(canvas) : '#35302c';
      const left = x + ((y / 190) % 2) * 70;
      const body = `x="${left}" y="${y}" width="172" height="172" rx="32"`;
      return `<rect ${body} ${fill(colour)}/><rect ${body} opacity=".32"/>
      <rect x="${left + 16}" y="${y + 10}" width="140" height="132" rx="24" ${fill(colour)}/>
      ${circle(left + 48, y + 42, 9, `${fill(canvas.palette[0])} opacity=".5"`)}`;
    },
  );
  return [`<g transform="rotate(-12) translate(-330 -90)">`, ...caps, '</g>'];
};

export const cubes: Motif = (canvas) =>
  times(canvas.height / 46 + 5, (row) =>
    times(canvas.width / 160 + 2, (column) => {
      const x = column * 160 - (row % 2) * 80;
      const y = row * 46 - Math.floor(canvas.random() * 3) * 40;
      const colour = fill(canvas.random() < 0.45 ? anyInk(canvas) : canvas.palette[4]);
      const [left, right] = [`M${x} ${y}l-80 -46v220l80 46Z`, `M${x} ${y}l80 -46v220l-80 46Z`];
      const shade = fill(canvas.palette[0]);
      return `<path d="${left}${right}M${x} ${y}l-80 -46l80 -46l80 46Z" ${colour}/>
        <path d="${left}" ${shade} opacity=".35"/><path d="${right}" ${shade} opacity=".7"/>`;
    }),
  ).flat();

export const halftone: Motif = (canvas) =>
  onGrid(canvas, 40, (x, y) => {
    const [, first, second, third] = canvas.palette;
    const distance = Math.hypot(x - canvas.width * 0.68, y - canvas.height * 0.42);
    const colour = distance < 170 ? third : distance < 480 ? second : first;
    return circle(x, y, 10.5 + 8 * Math.cos(distance / 52), fill(colour));
  });
