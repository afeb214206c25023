import { Pose } from '../../../core/animation/pose';
import { noticesOf } from '../../../webview/notices';
import { parseSavedState } from '../../../webview/saved-state';
import { Session } from '../../../webview/session';
import { assimpImport } from '../processes.mjs';
import { race, repeated, report, timed } from '../timing.mjs';
import { KEYSTROKES, messagesOfTyping } from './messages.mjs';

/** The preview's own session, from the messages of a keystroke to the notices and the new matrices. */
export async function pose({ large: { file, text }, rounds }) {
  const next = messagesOfTyping(text, 'key');
  if (!next) return;
  const session = new Session(() => undefined, parseSavedState(undefined));
  const show = (messages) => {
    for (const message of messages) session.receive(message);
    session.update();
    noticesOf(session);
    new Pose(session.scene).update(session.player.bound);
  };
  show([{ type: 'text', text }]);
  session.files.pendingCheck?.workUntil(Infinity);
  const before = new Set(session.scene.meshes.map(({ mesh }) => mesh));
  const type = timed(() => show(next()));
  const { A, ours } = await race(rounds, { A: assimpImport(file), ours: repeated(KEYSTROKES, type) });
  report('in a key', ours, 'ms', { base: A, of: 'A', most: 0.05 });
  report('meshes made anew', session.scene.meshes.filter(({ mesh }) => !before.has(mesh)).length, '');
}
