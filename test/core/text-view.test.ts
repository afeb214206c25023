import { expect, it } from 'vitest';
import { URI } from 'vscode-uri';
import { storedMount, textViewMount } from '../../core/text-view';

it.each([
  'file:///c%3A/My%20Models/a.x',
  'file://server/share/a.x',
  'vscode-remote://ssh-remote%2B7b22%3A22/home/a.x',
  'vscode-vfs://github/owner/repo/%E8%A1%A8.x',
])('leads from the text view of %s back to the file', (address) => {
  const file = URI.parse(address);
  const view = URI.parse(file.with(textViewMount(file)).toString());
  expect([view.scheme, view.path]).toEqual(['xfile-text', file.path]);
  expect(view.with(storedMount(view)).toString()).toBe(file.toString());
  expect(file.with(storedMount(file))).toBe(file);
});
