import { getContrast } from 'color2k';

const lettersIn = (text) => [...new Intl.Segmenter().segment(text)].length;

/** How far two boxes reach into each other. */
const overlap = (one, other) =>
  Math.min(
    Math.min(one.right, other.right) - Math.max(one.left, other.left),
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
  );

const overhang = (box, home) =>
  Math.max(home.left - box.left, box.right - home.right, home.top - box.top, box.bottom - home.bottom);

/** In hundredths of the screen's shorter side. */
function leastSize({ role, text }, players) {
  if (players > 8) return 3;
  if (role === 'count') return 8;
  return role === 'name' && lettersIn(text) <= 12 ? 5.5 : 3;
}

function textFaults({ texts, seats }, unit, mayShorten) {
  return texts.flatMap((piece) => {
    const { text, size, cut, shown, narrowing } = piece;
    const shortenedWell =
      piece.aside || (mayShorten(text) && shown >= 10 && (piece.role !== 'name' || size < unit * 3.1));
    return [
      size < leastSize(piece, seats.length) * unit && `“${text}” is only ${(size / unit).toFixed(2)}%`,
      cut === 'clipped' && `“${text}” is clipped`,
      cut === 'shortened' && !shortenedWell && `“${text}” is shortened to ${shown}`,
      narrowing < 0.7 && `“${text}” is narrowed to ${narrowing.toFixed(2)}`,
    ];
  });
}

function placeFaults({ width, height, texts, drawings }, unit) {
  const safe = { left: width * 0.03, right: width * 0.97, top: height * 0.03, bottom: height * 0.97 };
  // A descender may graze the line below.
  const graze = unit * 0.3;
  return [...texts, ...drawings].flatMap(({ text, boxes, home }, at, all) => [
    boxes.some((box) => overhang(box, safe) > 0) && `“${text}” is in the overscan`,
    boxes.some((box) => overhang(box, home) > graze) && `“${text}” sticks out`,
    ...all
      .slice(at + 1)
      .filter((other) => boxes.some((box) => other.boxes.some((each) => overlap(box, each) > graze)))
      .map((other) => `“${text}” overlaps “${other.text}”`),
  ]);
}

/** What is wrong with a measured board. Only asides, such as what undo would take back, and what `mayShorten` may end in an ellipsis. */
export function fitFaults(board, mayShorten) {
  const unit = Math.min(board.width, board.height) / 100;
  const faults = [board.scrolls && 'it scrolls', ...textFaults(board, unit, mayShorten), ...placeFaults(board, unit)];
  return faults.filter(Boolean);
}

export function contrastFaults({ texts }) {
  return texts.flatMap(({ text, colour, grounds }) => {
    const contrast = Math.min(...grounds.map((ground) => getContrast(colour, ground)));
    return contrast < 7 ? [`“${text}” has a contrast of ${contrast.toFixed(2)}`] : [];
  });
}
