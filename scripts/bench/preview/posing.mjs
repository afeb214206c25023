// The preview's own session, from the messages of a keystroke to the notices and the new matrices. It runs in a page.
import { Pose } from '../../../core/animation/pose';
import { noticesOf } from '../../../webview/notices';
import { parseSavedState } from '../../../webview/saved-state';
import { Session } from '../../../webview/session';

const session = new Session(() => undefined, parseSavedState(undefined));
const meshes = () => session.scene.meshes.map(({ mesh }) => mesh);
let firstMeshes;

/** Gives the milliseconds that it takes. */
export function show(messages) {
  const start = performance.now();
  for (const message of messages) session.receive(message);
  session.update();
  noticesOf(session);
  new Pose(session.scene).update(session.player.bound);
  return performance.now() - start;
}

export function open(text) {
  show([{ type: 'text', text }]);
  session.files.pendingCheck?.workUntil(Infinity);
  firstMeshes = new Set(meshes());
}

export function countNewMeshes() {
  return meshes().filter((mesh) => !firstMeshes.has(mesh)).length;
}
