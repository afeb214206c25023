import * as v from 'valibot';
import * as vscode from 'vscode';
import { t } from '../../core/l10n';
import { pickedImage, type TexturePick } from '../../core/textures/picks';

const VERSION = 1;

const pickSchema = v.object({
  name: v.string(),
  image: v.string(),
  replaces: v.optional(v.string()),
});
const storedSchema = v.fallback(v.object({ picks: v.array(pickSchema) }), { picks: [] });

const IMAGE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'gif', 'bmp', 'tga', 'dds', 'ppm', 'pgm', 'sph', 'spa'];

/** The images that the user chose for one model. */
export class Picks {
  /** None for an untitled model, whose name the next new file will have too. */
  private readonly key: string | undefined;
  private unsaved: readonly TexturePick[] = [];

  constructor(
    model: vscode.Uri,
    private readonly memory: vscode.Memento,
  ) {
    this.key = model.scheme === 'untitled' ? undefined : `texturePicks ${model.toString()}`;
  }

  get(name: string, found: vscode.Uri | undefined): vscode.Uri | undefined {
    const image = pickedImage(this.all, name, found?.toString());
    return image === undefined ? undefined : vscode.Uri.parse(image);
  }

  async set(name: string, image: vscode.Uri, found: vscode.Uri | undefined): Promise<void> {
    const others = this.all.filter((pick) => pick.name !== name);
    await this.store([...others, { name, image: image.toString(), replaces: found?.toString() }]);
  }

  async delete(name: string): Promise<void> {
    await this.store(this.all.filter((pick) => pick.name !== name));
  }

  private async store(picks: readonly TexturePick[]): Promise<void> {
    if (this.key === undefined) this.unsaved = picks;
    else await this.memory.update(this.key, { version: VERSION, picks });
  }

  get all(): readonly TexturePick[] {
    return this.key === undefined ? this.unsaved : v.parse(storedSchema, this.memory.get(this.key)).picks;
  }
}

export async function askForImage(title: string, folder: vscode.Uri | undefined): Promise<vscode.Uri | undefined> {
  // Linux matches extensions by case.
  const extensions = IMAGE_EXTENSIONS.flatMap((extension) => [extension, extension.toUpperCase()]);
  const chosen = await vscode.window.showOpenDialog({
    title,
    defaultUri: folder,
    openLabel: t('Use as Texture'),
    filters: { [t('Images')]: extensions, [t('All Files')]: ['*'] },
  });
  return chosen?.at(0);
}
