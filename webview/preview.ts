import { t } from '../core/l10n';
import type { ToPreview } from '../core/preview-messages';
import type { Scene } from '../core/scene/scene';
import type { Host } from './host';
import { Viewport } from './render/viewport';
import { Session } from './session';
import { Timeline } from './timeline/timeline';
import { Panel } from './ui/panel';

/** After a stall, play goes on from where it was. */
const LONGEST_STEP_SECONDS = 0.5;
const SETTLING_MILLISECONDS = 100;
const CHECKING_MILLISECONDS = 10;

/** Ties the session, the picture and the controls together. It only asks for frames while something changes. */
export class Preview {
  private readonly session: Session;
  private readonly timeline: Timeline;
  private readonly panel: Panel;
  private readonly viewport: Viewport | undefined;
  private shownScene: Scene | undefined;
  private settling: number | undefined;
  private checking: number | undefined;
  private isVisible = true;
  private hasChanged = false;
  private isFrameRequested = false;
  /** When the last frame was drawn, if the model was moving then. */
  private movedAt: number | undefined;

  constructor(private readonly host: Host) {
    this.session = new Session(host.post.bind(host), host.restored);
    const { player, choices, revealer } = this.session;
    this.timeline = new Timeline(player, choices, revealer, this.refresh);
    this.timeline.isOpen = host.restored.showsTimeline;
    this.panel = new Panel(this.session, this.timeline.element);
    try {
      this.viewport = new Viewport(this.panel.canvas, this.session, host.restored.view, this.redraw);
    } catch {
      this.viewport = undefined;
    }
    // Every control ends in one of these, so none of them has to ask for the redraw itself.
    for (const type of ['click', 'input', 'change', 'vsc-tabs-select']) addEventListener(type, this.refresh, true);
    addEventListener('keydown', this.onKey);
    this.refresh();
  }

  receive(message: ToPreview): void {
    if (message.type === 'texture') {
      void this.session.textures.receive(message.name, message.file).then(this.refresh);
      return;
    }
    if (message.type === 'visibility') {
      this.isVisible = message.isVisible;
      this.movedAt = undefined;
      if (!message.isVisible) this.viewport?.release();
    } else {
      this.session.receive(message);
    }
    this.refresh();
  }

  /** The last resort, so that a fault of ours never leaves a blank or frozen panel unexplained. */
  fail(cause: string): void {
    this.panel.renderFailure(t('The preview could not show this file: {0}', cause));
  }

  private readonly refresh = (): void => {
    this.hasChanged = true;
    this.requestFrame();
  };

  /** For the camera, which moves on every frame of a drag. The controls and the saved state follow once it rests. */
  private readonly redraw = (): void => {
    clearTimeout(this.settling);
    this.settling = setTimeout(this.refresh, SETTLING_MILLISECONDS);
    this.requestFrame();
  };

  private requestFrame(): void {
    if (this.isFrameRequested || !this.isVisible) return;
    this.isFrameRequested = true;
    requestAnimationFrame(this.onFrame);
  }

  private readonly onFrame = (now: number): void => {
    const { player } = this.session;
    this.isFrameRequested = false;
    if (!this.isVisible) return;
    // A fade moves the sliders too.
    const hasChanged = this.hasChanged || player.isFading;
    this.hasChanged = false;
    if (this.movedAt !== undefined) player.advance(Math.min((now - this.movedAt) / 1000, LONGEST_STEP_SECONDS));
    if (hasChanged) this.update();
    this.timeline.render();
    this.viewport?.draw();

    const isMoving = player.isMoving && this.obstacle === undefined;
    this.movedAt = isMoving ? now : undefined;
    if (isMoving) this.requestFrame();
  };

  private get obstacle(): string | undefined {
    if (!this.viewport)
      return t(
        'The preview needs WebGL 2, which is not available here. Update the graphics driver, or start VS Code without --disable-gpu. Checks and hovers work without it.',
      );
    return this.viewport.hasLostContext
      ? t('The graphics driver has stopped drawing. If the model does not come back, reopen the preview.')
      : this.session.files.own.problem;
  }

  private update(): void {
    const { session, viewport } = this;
    const wasStill = this.shownScene !== undefined && session.player.mix.states.length === 0;
    session.update();
    if (session.scene && session.scene !== this.shownScene) viewport?.setScene(session.scene);
    this.shownScene = session.scene;
    // The first linked clip may play far from where the model rests.
    if (wasStill && !session.player.isGlimpsing && session.player.lead?.entry.link) viewport?.fit();
    this.panel.render(viewport, this.obstacle);
    this.host.save({ ...session.saved, showsTimeline: this.timeline.isOpen, view: viewport?.saved });
    this.checkSoon();
  }

  /** In steps between the frames, until the errors of all files are known. */
  private checkSoon(): void {
    const { files } = this.session;
    clearTimeout(this.checking);
    if (!files.pendingCheck) return;
    this.checking = setTimeout(() => {
      files.pendingCheck?.workUntil(performance.now() + CHECKING_MILLISECONDS);
      if (files.pendingCheck) this.checkSoon();
      else this.refresh();
    });
  }

  /** Keys that no control has a use for. */
  private readonly onKey = (event: KeyboardEvent): void => {
    const { target, code } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const isOnSlider = target instanceof HTMLInputElement && target.type === 'range';
    const isFree = target === document.body || target === this.panel.canvas || (isOnSlider && code === 'Space');
    if (!isFree) return;
    if (code === 'KeyF') this.viewport?.fit();
    else if (!this.timeline.onKey(event)) return;
    event.preventDefault();
    this.refresh();
  };
}
