// Draws a dice tray from above. It shares nothing with the scenes that the model was trained on.

const SPOTS = { 1: '4', 2: '08', 3: '048', 4: '0268', 5: '02468', 6: '023568' };
const WHITE = { body: [235, 230, 215], pips: [25, 25, 25] };
const RED = { body: [190, 30, 35], pips: [245, 240, 235] };

/** Places in the tray, as shares of the picture's width and height, and how a die lies turned there. */
const PLACES = {
  a: [0.32, 0.3, 0.3],
  b: [0.5, 0.42, 1.1],
  c: [0.66, 0.28, 2.4],
  d: [0.36, 0.68, 0.8],
  e: [0.55, 0.72, 1.9],
  f: [0.7, 0.58, 0.1],
};
/** The box that a publican would drag round the tray. */
export const TRAY = { x: 0.2, y: 0.08, width: 0.6, height: 0.84 };

const box = (x, y, halfWide, halfHigh, round) => {
  const [across, down] = [Math.abs(x) - halfWide + round, Math.abs(y) - halfHigh + round];
  return Math.hypot(Math.max(across, 0), Math.max(down, 0)) + Math.min(Math.max(across, down), 0) - round;
};

function rod(x, y, [fromX, fromY], [toX, toY], radius) {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = Math.min(1, Math.max(0, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x - fromX - along * dx, y - fromY - along * dy) - radius;
}

const FINGERS = [-1.7, -0.55, 0.6, 1.7].map((side) => [
  [side, -1.5],
  [side * 1.4, -6 + Math.abs(side) * 0.7],
]);
const hand = (x, y) =>
  Math.min(
    box(x, y, 2.3, 2.6, 1.6),
    rod(x, y, [0, 2], [1, 20], 1.7),
    rod(x, y, [-1.8, 1], [-4.2, -1.6], 0.6),
    ...FINGERS.map(([root, tip]) => rod(x, y, root, tip, 0.5)),
  );
const ring = (radius, thick) => (x, y) => Math.abs(Math.hypot(x, y) - radius) - thick;
const disc = (radius) => (x, y) => Math.hypot(x, y) - radius;

/** Each thing is a list of [distance to its edge in die edges, colour, how much darker it is at the edge]. */
const THINGS = {
  hand: [[hand, [222, 170, 140], 0.3]],
  cup: [
    [(x, y) => rod(x, y, [0, 0], [0.5, -0.4], 2.3), [70, 40, 22], 0.3],
    [(x, y) => disc(1.9)(x - 0.5, y + 0.4), [110, 66, 36], 0.2],
    [(x, y) => ring(1.6, 0.04)(x - 0.5, y + 0.4), [200, 180, 140], 0],
  ],
  glass: [
    [disc(2.2), [225, 205, 150], 0.25],
    [ring(2.25, 0.08), [245, 245, 245], 0],
  ],
  mat: [
    [(x, y) => box(x, y, 2.8, 2.8, 0.5), [236, 228, 205], 0],
    [ring(2, 0.15), [150, 30, 30], 0],
    ...[-0.7, 0, 0.7].map((at) => [(x, y) => disc(0.22)(x - at, y - at), [20, 20, 20], 0]),
  ],
};

function die(face, { body, pips }) {
  const spots = [...SPOTS[face]].map((spot) => [((spot % 3) - 1) * 0.26, (Math.floor(spot / 3) - 1) * 0.26]);
  return [
    [(x, y) => box(x, y, 0.5, 0.5, 0.14), body, 0.12],
    [(x, y) => Math.min(...spots.map(([atX, atY]) => Math.hypot(x - atX, y - atY))) - 0.095, pips, 0],
  ];
}

/**
 * `things` names what lies where: `6a 4b hand:e` is a six, a four and a hand. The die at `c` is the red one.
 * `edge` is a die's, as a share of the height, and `soft` blurs every outline by so many pixels.
 */
export function draw(things, { width = 640, height = 360, edge = 0.075, light = 1, soft = 1, seed = 1 } = {}) {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  const unit = edge * height;
  const fill = ([atX, atY, angle], reach, distance, shade) => {
    const [centreX, centreY, cos, sin] = [atX * width, atY * height, Math.cos(angle) / unit, Math.sin(angle) / unit];
    const span = (centre, length) => [Math.max(0, Math.floor(centre - reach)), Math.min(length, centre + reach)];
    for (let [row, end] = span(centreY, height); row < end; row++) {
      for (let [column, last] = span(centreX, width); column < last; column++) {
        const [x, y] = [column - centreX, row - centreY];
        shade(distance(x * cos + y * sin, y * cos - x * sin), 4 * (row * width + column));
      }
    }
  };
  const mix = (at, colour, cover, gain = 1) => {
    const share = Math.min(1, Math.max(0, cover));
    for (let each = 0; share > 0 && each < 3; each++)
      data[at + each] += (colour[each] * gain - data[at + each]) * share;
  };
  const lay = (place, reach, layers) => {
    const beside = [place[0] + (0.1 * unit) / width, place[1] + (0.12 * unit) / height, place[2]];
    fill(beside, reach, layers[0][0], (away, at) => mix(at, [0, 0, 0], 0.4 * Math.min(1, 0.5 - away * 4)));
    for (const [distance, colour, rim] of layers)
      fill(place, reach, distance, (away, at) =>
        mix(at, colour, 0.5 - (away * unit) / soft, 1 - rim * Math.exp(Math.min(0, away) * 6)),
      );
  };

  const tray = (x, y) => box(x, y, (0.31 * width) / unit, (0.44 * height) / unit, 0.8);
  fill([0.5, 0.5, 0], width, tray, (away, at) =>
    mix(at, away < 0 ? [30, 95, 55] : away < 0.7 ? [60, 36, 20] : [130, 90, 55], 1),
  );
  for (const thing of things.split(' ').filter(Boolean)) {
    const place = PLACES[thing.at(-1)];
    if (thing.includes(':')) lay(place, width, THINGS[thing.split(':')[0]]);
    else lay(place, unit * 1.2 + soft, die(thing[0], thing[1] === 'c' ? RED : WHITE));
  }
  for (let at = 0, state = seed; at < data.length; at += 4) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    for (let each = 0; each < 3; each++) data[at + each] = data[at + each] * light + (state >>> 29) - 3.5;
  }
  return { width, height, data };
}
