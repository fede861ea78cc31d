const STILL_MS = 3000;

export function hideStillPointer(element: HTMLElement): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const hide = (): void => {
    element.style.cursor = 'none';
  };
  const show = (): void => {
    element.style.cursor = '';
    clearTimeout(timer);
    timer = setTimeout(hide, STILL_MS);
  };
  hide();
  element.addEventListener('pointermove', show);
  return () => {
    clearTimeout(timer);
    element.removeEventListener('pointermove', show);
  };
}
