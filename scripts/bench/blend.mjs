// Four sets at once, by us and by three. Both sample, blend and work out the world matrix of every frame.
import v8 from 'node:v8';
import { AnimationClip, AnimationMixer, Bone, QuaternionKeyframeTrack, VectorKeyframeTrack } from 'three';
import { ENGINES, parseMix } from '../../core/animation/mix';
import { Pose } from '../../core/animation/pose';
import { readText } from '../../core/format/document';
import { sceneOf } from '../../core/scene/build';
import { Player } from '../../webview/player/player';
import { race, report, timed } from './timing.mjs';

const SETS = 4;
/** Many short turns, so that a busy machine interrupts few of them. */
const FRAMES = 50;
const TURNS = 40;
const STEP = 1 / 60;

/** three turns by slerp, as we do unless told otherwise. */
const BLENDS = { 'with slerp, as three': {}, 'as Ogre': ENGINES.Ogre, 'as Direct3D': ENGINES.Direct3D };
const OTHER_STATES = [{ range: [0, 1] }, { mask: {} }, { base: {} }, { base: { set: 0 }, mask: {} }, { speed: 0.5 }];

/** The preview's own player, with its clock. */
function ourPlayer(scene, modes, states = scene.sets.slice(0, SETS).map((_, set) => ({ set, weight: 1 / SETS }))) {
  const player = new Player();
  player.load(parseMix({ ...modes, states }));
  player.setAssembly({ scene, links: [], problems: [] });
  const pose = new Pose(scene);
  return () => {
    player.advance(STEP);
    pose.update(player.bound);
  };
}

function threeTracks({ frame, channels: { translation, rotation, scale } }, ticksPerSecond) {
  const seconds = ({ times }) => times.map((tick) => tick / ticksPerSecond);
  const xyzw = ({ values }) => values.map((_, i) => values[i - (i % 4) + ((i + 1) % 4)]);
  return [
    translation && new VectorKeyframeTrack(`${frame}.position`, seconds(translation), translation.values),
    rotation && new QuaternionKeyframeTrack(`${frame}.quaternion`, seconds(rotation), xyzw(rotation)),
    scale && new VectorKeyframeTrack(`${frame}.scale`, seconds(scale), scale.values),
  ].filter(Boolean);
}

function threePlayer({ frames, sets }) {
  const root = new Bone();
  const bones = frames.map((_, index) => Object.assign(new Bone(), { name: String(index) }));
  frames.forEach(({ parent }, index) => (bones[parent] ?? root).add(bones[index]));
  const mixer = new AnimationMixer(root);
  for (const { name, tracks, ticksPerSecond } of sets.slice(0, SETS)) {
    const bound = tracks.filter(({ frame }) => frame in bones).flatMap((track) => threeTracks(track, ticksPerSecond));
    mixer
      .clipAction(new AnimationClip(name, -1, bound))
      .setEffectiveWeight(1 / SETS)
      .play();
  }
  return () => {
    mixer.update(STEP);
    root.updateMatrixWorld();
  };
}

function play(step, frames) {
  for (let frame = 0; frame < frames; frame++) step();
}

/** It starts untimed, or else a player would gain from following one that runs the same code. */
function turnOf(step) {
  const trial = timed(() => play(step, FRAMES));
  return () => {
    play(step, FRAMES);
    return trial();
  };
}

/** The median of several short runs, as a collection may fall into one. Asking the heap takes some bytes too. */
async function bytesPerFrame(step) {
  const frames = 100;
  const growth = (count) => () => {
    const before = v8.getHeapStatistics().used_heap_size;
    play(step, count);
    return v8.getHeapStatistics().used_heap_size - before;
  };
  const { idle, playing } = await race(15, { idle: growth(0), playing: growth(frames) });
  return (playing - idle) / frames;
}

export async function blend({ small, rounds }) {
  const scene = sceneOf(readText(small.text));
  if (scene.sets.length === 0) return;
  // The engine tunes the code to what it has seen, and a preview has seen more than one mix.
  for (const modes of Object.values(BLENDS)) play(ourPlayer(scene, modes, OTHER_STATES), FRAMES * TURNS);
  const players = Object.entries(BLENDS).map(([name, modes]) => [name, ourPlayer(scene, modes)]);
  const all = [['three', threePlayer(scene)], ...players];
  for (const [, step] of all) play(step, FRAMES * TURNS);
  const trials = all.map(([name, step]) => [name, turnOf(step)]);
  const times = await race(rounds * TURNS, Object.fromEntries(trials));
  const microseconds = (name) => (times[name] * 1000) / FRAMES;
  report("three's AnimationMixer, a frame", microseconds('three'), 'µs');
  for (const [name, step] of players) {
    report(`blended ${name} does`, microseconds(name), 'µs', {
      base: microseconds('three'),
      of: 'three',
      most: 0.5,
    });
    report('  allocated in a frame', await bytesPerFrame(step), 'B');
  }
}
