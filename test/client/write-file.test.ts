import { beforeEach, expect, it, vi } from 'vitest';
import { URI, Utils } from 'vscode-uri';
import { writeSafely } from '../../client/convert/write-file';

/** A virtual file system, and what it has held after each step. */
const { files, history, full } = vi.hoisted(() => ({ files: new Map(), history: [], full: new Set() }));

vi.mock('vscode', () => {
  const step = (change) => async (uri, other, options) => {
    change(uri.path, other, options);
    history.push([...files.values()]);
  };
  const fs = {
    stat: async ({ path }) => (files.has(path) ? { type: 1 } : Promise.reject(new Error('Not found.'))),
    delete: step((path) => files.delete(path)),
    writeFile: step((path, bytes) => {
      files.set(path, full.has(path) ? '' : Buffer.from(bytes).toString());
      if (full.has(path)) throw new Error('The disk is full.');
    }),
    rename: step((from, { path }, { overwrite }) => {
      if (overwrite && files.delete(path)) history.push([...files.values()]);
      if (files.has(path)) throw new Error('It exists.');
      files.set(path, files.get(from));
      files.delete(from);
    }),
  };
  return { workspace: { fs }, Uri: { joinPath: Utils.joinPath }, FileType: { File: 1, Directory: 2 } };
});

const write = (overwrite: boolean) => writeSafely(URI.parse('vfs:/a.x'), btoa('new'), overwrite, vi.fn());

beforeEach(() => {
  files.clear();
  full.clear();
  history.length = 0;
});

it('makes a file that is whole from its first moment', async () => {
  await write(false);
  expect([[...files], history]).toEqual([[['/a.x', 'new']], [['new'], ['new']]]);
});

it('replaces a file only when asked, and never deletes it', async () => {
  files.set('/a.x', 'old');
  await expect(write(false)).rejects.toThrow('made it meanwhile');
  expect([...files]).toEqual([['/a.x', 'old']]);
  history.length = 0;
  await write(true);
  expect(history).toEqual([['old', 'new'], ['new', 'new'], ['new']]);
});

it('keeps a whole copy if the file cannot be written', async () => {
  files.set('/a.x', 'old');
  full.add('/a.x');
  await expect(write(true)).rejects.toThrow(/The disk is full\. The new contents are kept in \.xfile-\w+\.tmp/);
  expect([...files.values()]).toContain('new');
});
