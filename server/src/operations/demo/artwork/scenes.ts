// Motifs that are built around a focus.
import { anyInk, circle, fill, stroke, times, type Motif } from './canvas';

export const orbits: Motif = (canvas) => {
  const { width, height, palette, random } = canvas;
  const [x, y] = [width * 0.62, height * 0.54];
  const rings = times(15, (index) => {
    const radius = 135 + index * 52;
    const dashes = times(6, (part) => radius * (part % 2 ? 0.5 + random() : 0.3 + random() * 1.3));
    const turn = `transform="rotate(${random() * 360} ${x} ${y})"`;
    const arcs = `${stroke(anyInk(canvas), 28)} stroke-dasharray="${dashes.join(' ')}" ${turn}`;
    return circle(x, y, radius, stroke(palette[4], 2)) + circle(x, y, radius, arcs);
  });
  return [...rings, circle(x, y, 88, fill(palette[3]))];
};

export const dunes: Motif = ({ width, height, palette, random }) => {
  const [ground, first, second, third, fourth] = palette;
  const [x, y] = [width * 0.66, height * 0.42];
  const glow = times(5, (index) => circle(x, y, 210 + index * 95, `${fill(fourth)} opacity=".2"`));
  const ridges = [second, first, fourth, ground].map((colour, index) => {
    const phase = index * 2.2 + random();
    const ridge = times(width / 8 + 1, (step) => {
      const rise = Math.sin(step / 30 + phase) * 46 + Math.sin(step / 13 + phase * 2) * 10;
      return `L${step * 8} ${height * (0.56 + index * 0.11) + rise}`;
    });
    return `<path d="M0 ${height}${ridge.join('')}V${height}Z" ${fill(colour)}/>`;
  });
  return [...glow, circle(x, y, 150, fill(third)), ...ridges];
};

export const branches: Motif = (canvas) => {
  const { width, height, palette, random } = canvas;
  const lines = times(7, () => anyInk(canvas)).map((colour, line) => {
    let y = ((line + 0.5) * height) / 7;
    const stops: string[] = [];
    const legs = times(width / 200 + 1, (leg) => {
      const x = leg * 200 - (line % 2) * 100;
      const turn = random() < 0.45 ? (random() < 0.5 ? -1 : 1) * (height / 7) : 0;
      if (random() < 0.6)
        stops.push(circle(x, y, 25, fill(colour)) + circle(x, y, 12, fill(palette[0])));
      y += turn;
      return `M${x} ${y - turn}c120 0 80 ${turn} 200 ${turn}`;
    }).join('');
    return { path: `<path d="${legs}" ${stroke(colour, 16)}/>`, stops };
  });
  return [...lines.map(({ path }) => path), ...lines.flatMap(({ stops }) => stops)];
};

export const signal: Motif = ({ width, height, palette, random }) =>
  times(width / 40, (index) => {
    const x = 20 + index * 40;
    const swell = Math.sin((x / width) * Math.PI) * (0.55 + 0.45 * Math.sin(index / 1.7));
    const reach = 14 + (swell * 0.8 + random() * 0.12) * height * 0.44;
    const bar = (length: number, colour: string): string =>
      `<path d="M${x} ${height / 2 - length}v${length * 2}" ${stroke(colour, 24)}/>`;
    return bar(reach + 50, palette[4]) + bar(reach, palette[1]) + bar(reach * 0.45, palette[2]);
  });
