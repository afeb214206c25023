// What an export to glTF takes from a model's mixes: the one that its preview remembers, and NAME.xmix.json.
import * as vscode from 'vscode';
import { type Mix, parseMix } from '../../core/animation/mix';
import { isJsonObject } from '../../core/animation/mix-schema';
import type { ConvertParams } from '../../core/conversion-requests';
import { decodeText, detectEncoding } from '../../core/format/encoding';
import { t } from '../../core/l10n';
import { textViewMount } from '../../core/text-view';
import { causeOf, quoted } from '../../core/wording';
import { fileNameOf, withEnding } from '../documents';
import { typeOf } from '../files';
import { recallMix } from '../preview/memory';
import { resolveFrom } from '../preview/paths';

interface Linking extends Pick<ConvertParams, 'links' | 'ticksPerSecond'> {
  readonly notes: readonly string[];
}

export async function linksOf(model: vscode.Uri, memory: vscode.Memento): Promise<Linking> {
  const notes: string[] = [];
  const mixes = [model, model.with(textViewMount(model))].flatMap((uri) => rememberedMix(uri, memory));
  const file = withEnding(model, '.xmix.json');
  try {
    if ((await typeOf(file)) !== undefined) mixes.push(await readMix(file));
  } catch (error) {
    notes.push(t('The links in {0} are left out. {1}', quoted(fileNameOf(file)), causeOf(error)));
  }

  const links: NonNullable<Linking['links']>[number][] = [];
  for (const { file: path, scale, retarget } of mixes.flatMap((mix) => mix.links)) {
    const uri = resolveFrom(model, path)?.toString();
    if (uri === undefined) notes.push(t('The sets of {0} are left out, as it is on the network.', quoted(path)));
    else if (!links.some((link) => link.uri === uri)) links.push({ uri, scale, retarget });
  }
  return { links, ticksPerSecond: mixes.find((mix) => mix.ticksPerSecond)?.ticksPerSecond, notes };
}

/** With the paths of files that have moved since. The preview, too, drops a mix that is not sound. */
function rememberedMix(model: vscode.Uri, memory: vscode.Memento): Mix[] {
  const { state, paths } = recallMix(memory, model);
  try {
    const mix = parseMix(isJsonObject(state) ? state.mix : undefined);
    const moved = new Map(paths);
    return [{ ...mix, links: mix.links.map((link) => ({ ...link, file: moved.get(link.file) ?? link.file })) }];
  } catch {
    return [];
  }
}

async function readMix(file: vscode.Uri): Promise<Mix> {
  const bytes = await vscode.workspace.fs.readFile(file);
  return parseMix(JSON.parse(decodeText(bytes, detectEncoding(bytes))));
}
