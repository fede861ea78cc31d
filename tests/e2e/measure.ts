/** Runs in the page: every piece of text and every drawing on the board that can be seen, with its box in pixels. */
function survey() {
  const { document, getComputedStyle, NodeFilter } = globalThis;
  const board = document.querySelector('.board');
  const cover = board.querySelector('.moment') ?? board.querySelector('.overlay');
  const ruler = document.createElement('canvas').getContext('2d');
  const boxOf = ({ left, right, top, bottom }) => ({ left, right, top, bottom });
  const lineage = (element) => (element === board ? [board] : [element, ...lineage(element.parentElement)]);
  const isSeen = (element) =>
    !element.closest('.unseen') &&
    getComputedStyle(element).visibility === 'visible' &&
    (!cover || cover.contains(element) || !element.closest('.table'));
  const homeOf = (element) =>
    boxOf(element.closest('ol > li, .button, .overlay, .moment, .story, header, .board').getBoundingClientRect());

  function rectsOf(node, end = node.length) {
    const range = document.createRange();
    range.setStart(node, 0);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** Each stop of a gradient counts as a ground, so the worst place on it is measured. */
  function groundsOf(element) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const plain = backgroundColor === 'rgba(0, 0, 0, 0)' ? null : [backgroundColor];
    return backgroundImage.match(/rgba?\(.*?\)/g) ?? plain ?? groundsOf(element.parentElement);
  }

  function textAt(node) {
    const element = node.parentElement;
    const style = getComputedStyle(element);
    const size = parseFloat(style.fontSize);
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const ink = ruler.measureText(node.data);
    const clipper = lineage(element).find((each) => getComputedStyle(each).overflowX !== 'visible') ?? board;
    const edges = clipper.getBoundingClientRect();
    const [before, after] = style.direction === 'rtl' ? [1, 0] : [0, 1];
    const isCut = (rects, dots = 0) =>
      rects.some(({ left, right }) => left < edges.left - 1 + dots * before || right > edges.right + 1 - dots * after);
    const dotted = getComputedStyle(clipper).textOverflow === 'ellipsis';
    const cut = isCut(rectsOf(node));
    const letters = cut ? [...new Intl.Segmenter().segment(node.data)] : [];
    const dots = ruler.measureText('…').width;
    return {
      text: node.data.trim(),
      role: ['name', 'count'].find((role) => element.closest(`[data-seat] .${role}`)),
      aside: Boolean(element.closest('.yields, [data-sheet="log"] small')),
      size,
      narrowing: element.offsetWidth ? element.getBoundingClientRect().width / element.offsetWidth : 1,
      cut: cut && (dotted ? 'shortened' : 'clipped'),
      shown: letters.filter(({ index, segment }) => !isCut(rectsOf(node, index + segment.length), dots)).length,
      colour: style.color,
      grounds: groundsOf(element),
      home: homeOf(element),
      // A line's box is taller than its letters, and it is the letters that must not touch, stacked accents aside.
      boxes: rectsOf(node).map(({ left, right, top }) => ({
        left: Math.max(left, edges.left),
        right: Math.min(right, edges.right),
        top: top + ink.fontBoundingBoxAscent - Math.min(ink.actualBoundingBoxAscent, size * 0.9),
        bottom: top + ink.fontBoundingBoxAscent + Math.min(ink.actualBoundingBoxDescent, size * 0.2),
      })),
    };
  }

  const walker = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.data.trim() && isSeen(node.parentElement)) texts.push(textAt(node));
  }
  const drawings = [...board.querySelectorAll(':not(.moment *).art, .picture, .mats, img, input')]
    .filter(isSeen)
    .map((element) => ({
      text: `<${element.tagName} in ${element.parentElement.closest('[class]').className}>`,
      home: homeOf(element),
      boxes: [boxOf(element.getBoundingClientRect())],
    }));
  const { clientWidth: width, clientHeight: height, scrollWidth, scrollHeight } = document.documentElement;
  const seats = [...board.querySelectorAll('[data-seat]')].map((seat) => boxOf(seat.getBoundingClientRect()));
  const scrolls = scrollWidth > width || scrollHeight > height;
  // Playwright takes longer to carry so many objects than the page takes to make them.
  return JSON.stringify({ width, height, scrolls, texts, drawings, seats });
}

/** Waits for the fonts and for the layout to come to rest. */
export async function measure(page) {
  await page.evaluate(async () => {
    const { document } = globalThis;
    let [before, now] = ['', document.body.innerHTML];
    for (let frames = 0; frames < 2 || now !== before; frames++) {
      await document.fonts.ready;
      await new Promise(globalThis.requestAnimationFrame);
      [before, now] = [now, document.body.innerHTML];
    }
  });
  return JSON.parse(await page.evaluate(survey));
}
