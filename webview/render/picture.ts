import { t } from '../../core/l10n';

/** The canvas as a PNG. Call this in the task that has drawn it, since WebGL does not keep a picture that it has shown. */
export async function pictureOf(canvas: HTMLCanvasElement, overlay: HTMLElement): Promise<Uint8Array> {
  const picture = new OffscreenCanvas(canvas.width, canvas.height);
  const context = picture.getContext('2d');
  if (!context) throw new Error(t('There is not enough memory for the picture.'));
  context.fillStyle = getComputedStyle(canvas).getPropertyValue('--vscode-editor-background') || 'transparent';
  context.fillRect(0, 0, picture.width, picture.height);
  context.drawImage(canvas, 0, 0);
  context.scale(devicePixelRatio, devicePixelRatio);
  for (const label of overlay.querySelectorAll<HTMLElement>('.joint-name')) paintLabel(context, label);
  return new Uint8Array(await (await picture.convertToBlob()).arrayBuffer());
}

function paintLabel(context: OffscreenCanvasRenderingContext2D, label: HTMLElement): void {
  const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = label;
  const { backgroundColor, color, fontSize, fontFamily } = getComputedStyle(label);
  context.fillStyle = backgroundColor;
  context.fillRect(left, top, width, height);
  context.fillStyle = color;
  context.font = `${fontSize} ${fontFamily}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(label.textContent, left + width / 2, top + height / 2);
}
