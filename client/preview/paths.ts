// A mix names files by their path from the model, so that a project can be moved or shared.
import type * as vscode from 'vscode';
import { partsOf } from '../../core/textures/paths';
import { relativePath } from '../../core/textures/relative-path';

const DRIVE = /^\/?[a-z]:\//i;

/** None for a network share or a URL, which a file must never make us open. */
export function resolveFrom(model: vscode.Uri, file: string): vscode.Uri | undefined {
  const written = file.replaceAll('\\', '/');
  if (written.startsWith('//') || (/^[^/]*:/.test(written) && !DRIVE.test(written))) return undefined;
  const isAbsolute = written.startsWith('/') || DRIVE.test(written);
  const parts = isAbsolute ? [] : partsOf(model.path).slice(0, -1);
  for (const part of partsOf(written)) {
    if (part === '..') parts.pop();
    else parts.push(part);
  }
  return model.with({ path: `/${parts.join('/')}` });
}

/** Absolute where Windows has no relative way, from one drive to another. None if the two are on different machines. */
export function pathFrom(model: vscode.Uri, target: vscode.Uri): string | undefined {
  if (model.scheme !== target.scheme || model.authority !== target.authority) return undefined;
  return (
    relativePath(model.path.slice(0, model.path.lastIndexOf('/') + 1), target.path) ?? partsOf(target.path).join('/')
  );
}

/** Of a file or a folder. */
export interface Move {
  readonly oldUri: vscode.Uri;
  readonly newUri: vscode.Uri;
}

/** The same object if the file has not moved. */
export function afterMoves(file: vscode.Uri, moves: readonly Move[]): vscode.Uri {
  const move = moves.find(({ oldUri }) => `${file.toString()}/`.startsWith(`${oldUri.toString()}/`));
  return move ? move.newUri.with({ path: move.newUri.path + file.path.slice(move.oldUri.path.length) }) : file;
}

/** The path from a model to another file, once either or both have moved. It stays as written if it still holds. */
export function pathAfterMoves(model: vscode.Uri, file: string, moves: readonly Move[]): string {
  const target = resolveFrom(model, file);
  const moved = target && pathFrom(afterMoves(model, moves), afterMoves(target, moves));
  return !target || moved === undefined || moved === pathFrom(model, target) ? file : moved;
}
