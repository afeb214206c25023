import {
  type Connection,
  DiagnosticSeverity,
  type Disposable,
  type Diagnostic as LspDiagnostic,
  RAL,
} from 'vscode-languageserver';
import { checkAhead, type Diagnostic, withMore } from '../../core/checks/check';
import type { XDocument } from '../../core/format/document';
import { changeBetween } from '../../core/format/versions';
import { t } from '../../core/l10n';
import type { FileDiagnostic } from '../../core/server-requests';
import { type OpenDocuments, rangeOf } from '../documents';
import { manualEntryOf } from '../manual';
import { CHARACTERS_IN_A_TURN, nextTurn } from '../next-turn';
import { needsRehearsal, rehearse } from '../rehearsal';
import type { Workspace } from '../workspace';

/** Checking for longer than this makes way for the messages that have come meanwhile. */
const LONGEST_TURN_MS = 8;
/** What an editor asks about a new version goes before a rehearsal. */
const PAUSE_MS = 250;

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

interface Publication {
  readonly document: XDocument;
  fromDisk: readonly Diagnostic[];
  /** The latest version whose pieces have all been checked. */
  checked: XDocument | undefined;
  /** The wait for a rehearsal, which holds the version alive. */
  pause?: Disposable;
}

/** Pushes the diagnostics of open documents, and clears those of closed ones. */
export class DiagnosticsPublisher {
  private readonly due = new Set<string>();
  /** The latest publication of each document. One that has been overtaken sends nothing more. */
  private readonly latest = new Map<string, Publication>();

  constructor(
    private readonly connection: Connection,
    private readonly documents: OpenDocuments,
    private readonly workspace: Workspace,
  ) {}

  schedule(uri: string): void {
    if (this.due.has(uri)) return;
    this.due.add(uri);
    this.logFailure(uri, this.publishWhenSettled(uri));
  }

  scheduleAll(): void {
    for (const uri of this.documents.uris) this.schedule(uri);
  }

  /** What the user has been shown about the textures of this version, without waiting for the disk. */
  fromDisk(uri: string, document: XDocument): readonly Diagnostic[] {
    const publication = this.latest.get(uri);
    return publication?.document === document ? publication.fromDisk : [];
  }

  /** Versions that are overtaken by changes which have arrived already are neither read to their end nor checked. */
  private async publishWhenSettled(uri: string): Promise<void> {
    try {
      await this.settle(uri);
    } finally {
      this.due.delete(uri);
    }
    await this.publish(uri);
    this.rehearseInPause(uri);
  }

  private rehearseInPause(uri: string): void {
    const publication = this.latest.get(uri);
    if (!publication || publication.pause || !needsRehearsal(publication.document)) return;
    publication.pause = RAL().timer.setTimeout(() => {
      this.logFailure(
        uri,
        rehearse(publication.document, () => !this.isOvertaken(uri, publication)),
      );
    }, PAUSE_MS);
  }

  private logFailure(uri: string, work: Promise<void>): void {
    work.catch((error: unknown) => {
      this.connection.console.error(`Checking ${uri} failed: ${(error as Error).stack ?? String(error)}`);
    });
  }

  private isOvertaken(uri: string, publication: Publication): boolean {
    return this.due.has(uri) || this.latest.get(uri) !== publication;
  }

  private async settle(uri: string): Promise<void> {
    let seen;
    do {
      seen = this.documents.versionOf(uri);
      // The connection handles one message in a turn, and asks for its next turn after we have asked for ours.
      await nextTurn();
      await nextTurn();
    } while (this.documents.versionOf(uri) !== seen || !this.documents.catchUp(uri, CHARACTERS_IN_A_TURN));
  }

  private async publish(uri: string): Promise<void> {
    this.latest.get(uri)?.pause?.dispose();
    const open = this.documents.get(uri);
    if (!open) {
      this.latest.delete(uri);
      return this.connection.sendDiagnostics({ uri, diagnostics: [] });
    }
    const { version, document } = open;
    const isUnchanged = this.latest.get(uri)?.document === document;
    const publication = { document, fromDisk: this.fromDisk(uri, document), checked: this.latest.get(uri)?.checked };
    this.latest.set(uri, publication);
    const checker = await this.workspace.checkerFor(uri);
    if (!(await this.checkInTurns(uri, publication))) return;
    const own = checker.checkText(document);
    const send = async (fromDisk: readonly Diagnostic[]): Promise<void> => {
      if (this.latest.get(uri) !== publication) return;
      publication.fromDisk = fromDisk;
      const diagnostics = withMore(own, fromDisk).map((each) => toLspDiagnostic(each, document, uri));
      await this.connection.sendDiagnostics({ uri, version, diagnostics });
    };
    const slow = checker.checkDisk(document);
    if (isUnchanged) return send(await slow);
    // What is known already goes out with the rest, so that it does not flicker. The disk is not waited for.
    const known = await Promise.race([slow.catch(() => undefined), nextTurn()]);
    await send(known ?? []);
    if (!known && (await slow).length > 0) await send(await slow);
  }

  /** Gives up, and says so, once a newer change has come. What has been checked by then is not lost. */
  private async checkInTurns(uri: string, publication: Publication): Promise<boolean> {
    const { pieces } = publication.document;
    const { start, end } = changeBetween(publication.checked?.pieces ?? [], pieces);
    let turnStart = Date.now();
    for (let index = start; index < end && !this.isOvertaken(uri, publication); index++) {
      checkAhead(pieces[index]);
      if (Date.now() - turnStart < LONGEST_TURN_MS) continue;
      await nextTurn();
      turnStart = Date.now();
    }
    if (this.isOvertaken(uri, publication)) return false;
    publication.checked = publication.document;
    return true;
  }
}

export function toLspDiagnostic(
  diagnostic: Diagnostic,
  document: XDocument,
  uri: string,
): FileDiagnostic & Pick<LspDiagnostic, 'relatedInformation'> {
  const { code, severity, message, repeats } = diagnostic;
  return {
    range: rangeOf(document, diagnostic),
    severity: SEVERITIES[severity],
    code,
    codeDescription: { href: manualEntryOf(code) },
    source: 'xfile',
    message,
    relatedInformation: repeats?.map((span) => ({
      location: { uri, range: rangeOf(document, span) },
      message: t('Also here'),
    })),
  };
}
