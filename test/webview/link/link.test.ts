import { describe, expect, test } from 'vitest';
import { Pose } from '../../../core/animation/pose';
import { readText } from '../../../core/format/document';
import { editText } from '../../../core/format/span';
import type { FromPreview } from '../../../core/preview-messages';
import { noticesOf } from '../../../webview/notices';
import { hold } from '../../../webview/player/holding';
import { parseSavedState } from '../../../webview/saved-state';
import { Session, type SessionMessage } from '../../../webview/session';
import { frame, HEADER, IDENTITY, keys, RED, set, square } from '../../models';

const slides = (name: string, from: number, to: number) => set(name, 'Arm', keys(2, [0, from, 0, 0], [10, to, 0, 0]));
const BODY = HEADER + frame('Arm', IDENTITY, square([0, 0, 0], RED)) + 'AnimTicksPerSecond { 10; }\n';
const MODEL = BODY + slides('Walk', 1, 2) + slides('Run', 30, 40);
const LAST_KEY = '10;3;40';

/** A session, with the test as the extension host and its editor. */
class Bench {
  readonly posted: FromPreview[] = [];
  readonly session = new Session((message) => this.posted.push(structuredClone(message)), parseSavedState(undefined));
  readonly player = this.session.player;
  readonly files = new Map<string, string>();
  version = 1;

  constructor(public text = MODEL) {
    this.send({ type: 'text', text, version: this.version });
  }

  send(...messages: SessionMessage[]) {
    for (const message of messages) this.session.receive(message);
    this.session.update();
  }

  add(role: 'link' | 'attachment' | 'model', file: string, text: string) {
    this.files.set(file, text);
    this.send({ type: 'companionPicked', role, file });
    this.send({ type: 'companion', file, update: { type: 'text', text, version: 1 } });
  }

  goTo(part: string, file?: string) {
    const text = this.files.get(file ?? '') ?? this.text;
    this.send({ type: 'cursor', file, position: readText(text).lines.positionAt(text.indexOf(part)) });
  }

  replace(old: string, text: string) {
    const start = this.text.indexOf(old);
    this.edit([{ start, end: start + old.length, text }]);
  }

  edit(edits: Parameters<typeof editText>[1]) {
    this.text = editText(this.text, edits);
    this.send({ type: 'edits', edits, version: ++this.version });
  }

  answerWrite() {
    const { version, edits } = this.last('write')!;
    const isCurrent = version === this.version;
    if (isCurrent) this.edit(edits);
    this.send({ type: 'wrote', outcome: isCurrent ? 'written' : 'stale' });
  }

  last<Type extends FromPreview['type']>(type: Type) {
    return this.posted.findLast((message): message is FromPreview & { type: Type } => message.type === type);
  }

  /** The file and the text that were last selected. */
  get pointed() {
    const { file, start, end } = this.last('point')!;
    const text = this.files.get(file ?? '') ?? this.text;
    return [file, text.split('\n')[start.line].slice(start.character, end.character)];
  }

  get x() {
    return new Pose(this.session.scene!).update(this.player.bound).world[12];
  }
}

describe('the cursor', () => {
  test('on the last key of a loop shows that key, and leaves a playing mix as it is', () => {
    const bench = new Bench();
    const { player, session } = bench;
    player.change(player.clips[1], { enabled: true, weight: 0.5 });
    hold(player, 'Arm', { position: [99, 0, 0] });
    player.advance(0.3);
    bench.send();
    const [saved, messages] = [structuredClone(session.saved), bench.posted.length];
    bench.goTo(LAST_KEY);
    player.advance(0.3);
    expect([bench.x, player.lead?.name, player.lead?.tick, player.isMoving]).toEqual([40, 'Run', 10, false]);
    expect([session.choices.selected, session.choices.mark?.showsFrame]).toEqual([0, true]);
    expect([session.saved, bench.posted.length]).toEqual([saved, messages]);
    bench.goTo('xof');
    expect([bench.x, player.isMoving, session.choices.mark?.showsFrame]).toEqual([99, true, false]);
  });

  test('follows edits of the value and the time, and holds still over half-typed text', () => {
    const bench = new Bench();
    bench.goTo(LAST_KEY);
    bench.replace('40.0', '45.0');
    expect(bench.x).toBe(45);
    bench.replace('10;3;45', '15;3;45');
    expect([bench.x, bench.player.lead?.tick]).toEqual([45, 15]);
    bench.replace('45.000000,', '');
    bench.goTo('15;3;');
    expect([bench.x, bench.player.lead?.tick]).toEqual([45, 15]);
  });

  test.each([
    ['Play', ({ player }: Bench) => player.togglePlaying()],
    ['a weight', ({ player }: Bench) => player.change(player.clips[0], { weight: 1 })],
    ['switching it off', (bench: Bench) => bench.send({ type: 'following', isOn: false })],
  ])('gives way to %s, and an edit does not bring it back', (_, act) => {
    const bench = new Bench();
    bench.goTo(LAST_KEY);
    act(bench);
    bench.replace('40.0', '45.0');
    expect([bench.x, bench.player.isMoving]).toEqual([1, true]);
  });

  test('stops marking a material that is edited', () => {
    const bench = new Bench();
    bench.goTo('Material {');
    expect(bench.session.choices.mark?.materials?.size).toBe(1);
    bench.replace('Material { 1.0', 'Material { 0.5');
    expect(bench.session.choices.mark?.materials).toBeUndefined();
  });

  test('is followed in a linked file', () => {
    const bench = new Bench();
    bench.add('link', 'jump.x', HEADER + slides('Jump', 5, 6));
    bench.goTo('10;3;6', 'jump.x');
    expect([bench.x, bench.session.choices.selected]).toEqual([6, 0]);
    expect(bench.session.writer.keyObstacle).toMatch(/"Jump" is in a linked file/);
    const { entry, tracks } = bench.player.lead!;
    bench.session.revealer.key(entry, tracks[0].channels.translation!, 0);
    expect(bench.pointed).toEqual(['jump.x', '0;3;5.000000,0.000000,0.000000']);
    expect(bench.x).toBe(6);
  });
});

test('a lens plays its set, also when it comes before the model', () => {
  const session = new Session(() => undefined, parseSavedState({ isPlaying: false }));
  session.receive({ type: 'playSet', index: 0, name: 'Run' });
  session.update();
  session.receive({ type: 'text', text: MODEL, version: 1 });
  session.update();
  expect([session.player.audible.map(({ name }) => name), session.player.isMoving]).toEqual([['Run'], true]);
});

test('frames and faces of an attachment are found in its file, and the other way round', () => {
  const bench = new Bench();
  const { session } = bench;
  session.choices.select(0);
  bench.add('attachment', 'sword.x', HEADER + frame('Blade', IDENTITY, square([0, 0, 0], RED, '', '1,2,3,0')));
  session.revealer.frame(1);
  expect(bench.pointed).toEqual(['sword.x', 'Blade']);
  const { mesh } = session.scene!.meshes[1];
  session.revealer.face(mesh, [1, 2, 3]);
  expect(bench.pointed).toEqual(['sword.x', '4;1,2,3,0']);
  bench.goTo('Material {', 'sword.x');
  expect(session.choices.mark?.materials?.has(mesh.materials[0])).toBe(true);
  bench.goTo('Blade', 'sword.x');
  expect(session.writer.keyObstacle).toMatch(/attached file/);
});

describe('Set Key', () => {
  function posed(bench = new Bench()) {
    bench.goTo(LAST_KEY);
    bench.player.seek(4.2);
    hold(bench.player, 'Arm', { position: [7, 0, 0] });
    bench.session.writer.setKey();
    return bench;
  }

  test('writes at the playhead, which stays, and lets go of the bone', () => {
    const bench = posed();
    bench.answerWrite();
    expect(bench.pointed).toEqual([undefined, '4;3;7.000000,0.000000,0.000000']);
    expect([bench.x, bench.player.lead?.tick, bench.player.mix.manual]).toEqual([7, 4, {}]);
  });

  test('is refused for text that has changed, and keeps the pose', () => {
    const bench = posed();
    bench.replace('Walk', 'Stroll');
    bench.answerWrite();
    expect(bench.session.remark?.text).toMatch(/text had just changed/);
    expect(bench.x).toBe(7);
    bench.session.writer.setKey();
    bench.answerWrite();
    expect(bench.text).toContain('4;3;7.0');
  });

  test.each([
    ['a set with keys', slides('Kick', 1, 2)],
    ['an empty set', 'AnimationSet Kick {}'],
  ])('keys every posed bone in one edit, past the end of %s', (_, kick) => {
    const bench = new Bench(BODY + frame('Leg') + frame('Head') + kick);
    const { player, session } = bench;
    for (const name of ['Leg', 'Arm', 'Head']) hold(player, name, { position: [name.length, 0, 0] });
    session.writer.tick.moveTo(30);
    session.writer.setKey();
    bench.answerWrite();
    const lastKeys = player.lead!.entry.set.tracks.map(({ target, channels: { translation } }) => [
      target,
      translation!.times.at(-1),
      translation!.values.at(-3),
    ]);
    expect(lastKeys.sort()).toEqual([
      ['Arm', 30, 3],
      ['Head', 30, 4],
      ['Leg', 30, 3],
    ]);
    expect([bench.version, player.mix.manual, Math.round(player.lead!.tick)]).toEqual([2, {}, 30]);
    expect(session.remark?.text).toBe('3 bones have a key at tick 30 of "Kick".');
  });

  test('goes back to the playhead when that moves', () => {
    const { player, session } = new Bench();
    session.writer.tick.moveTo(30);
    expect([session.writer.tick.value, Math.round(player.lead!.tick)]).toEqual([30, 10]);
    player.seek(4);
    expect(session.writer.tick.value).toBe(4);
  });

  test('says so if the key is there already', () => {
    const bench = new Bench();
    bench.goTo(LAST_KEY);
    bench.session.writer.setKey();
    expect(bench.last('write')).toBeUndefined();
    expect(bench.session.remark?.text).toBe('Nothing has changed: "Run" has this pose at tick 10 already.');
  });

  test('works in a file that borrows its model', () => {
    const bench = new Bench(HEADER + slides('Run', 30, 40));
    bench.add('model', 'body.x', BODY);
    posed(bench).answerWrite();
    expect(bench.text).toContain('4;3;7.0');
  });

  test('says why it cannot', () => {
    expect(new Bench(BODY).session.writer.keyObstacle).toMatch(/no set/);
    const bench = new Bench();
    expect(bench.session.writer.keyObstacle).toMatch(/Click a bone/);
    bench.replace('40.000000,', '');
    expect(bench.session.writer.keyObstacle).toMatch(/Fix the error/);
    bench.send({ type: 'bytes', bytes: new TextEncoder().encode('xof 0303bin 0032'), encoding: undefined });
    expect(bench.session.writer.bakeObstacle).toMatch(/binary/);
  });
});

test('Bake Mix writes the blend, and not the key at the cursor', () => {
  const bench = new Bench();
  const { player } = bench;
  player.change(player.clips[1], { enabled: true });
  const blended = bench.x;
  bench.goTo(LAST_KEY);
  bench.session.writer.bake();
  bench.answerWrite();
  expect(bench.pointed).toEqual([undefined, 'Baked']);
  expect([player.isGlimpsing, bench.x]).toEqual([false, blended]);
  expect(bench.session.remark?.text).toBe('Baked "Walk" and "Run" as the set "Baked".');
  player.playAlone(player.clips[2]);
  expect(bench.x).toBeCloseTo(blended);
});

test('a bone that is held by hand has a notice, which releases it', () => {
  const bench = new Bench();
  hold(bench.player, 'Arm', { position: [7, 0, 0] });
  const { text, link } = noticesOf(bench.session).find((notice) => notice.link?.label === 'Release')!;
  expect(text).toBe('1 bone is held by hand.');
  if (link && 'action' in link) link.action();
  expect([bench.x, noticesOf(bench.session).map((notice) => notice.text)]).toEqual([1, []]);
});
