import {
  type ClientCapabilities,
  type CodeAction,
  CodeActionKind,
  type CodeActionOptions,
  type CodeActionParams,
  LSPErrorCodes,
  type Range,
  ResponseError,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { withMore } from '../../core/checks/check';
import { Cursor } from '../../core/editing/tools/cursor';
import { lineEndOf, withLineEnd } from '../../core/fixes/edits';
import { type Offer, offersAt } from '../../core/fixes/offers';
import { t } from '../../core/l10n';
import { reachOf } from '../../core/symbols/extents';
import { type OpenDocument, type OpenDocuments, spanOf } from '../documents';
import type { ModelChecker } from '../model-checker';
import type { Workspace } from '../workspace';
import { workspaceEditOf } from '../workspace-edit';
import { type DiagnosticsPublisher, toLspDiagnostic } from './diagnostics';
import { keyToolActions } from './key-tools';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.xfile`;

export const CODE_ACTION_OPTIONS: CodeActionOptions = {
  codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, FIX_ALL],
  resolveProvider: true,
};

/** How an action is found again when the user has chosen it. */
interface Ticket {
  readonly uri: string;
  readonly version: number;
  readonly range: Range;
  readonly index: number;
}

/** One version of a document, with the settings that apply to it. */
interface Subject extends OpenDocument {
  readonly uri: string;
  readonly checker: ModelChecker;
}

/** Editors ask at every move of the cursor, so edits are left until one is chosen wherever the editor allows it. */
export class CodeActions {
  private resolvesEdits = false;
  private client: ClientCapabilities = {};

  constructor(
    private readonly documents: OpenDocuments,
    private readonly workspace: Workspace,
    private readonly diagnostics: DiagnosticsPublisher,
  ) {}

  initialize(client: ClientCapabilities): void {
    const { dataSupport, resolveSupport } = client.textDocument?.codeAction ?? {};
    this.resolvesEdits = dataSupport === true && resolveSupport?.properties.includes('edit') === true;
    this.client = client;
  }

  async offer({ textDocument, range, context: { only } }: CodeActionParams): Promise<CodeAction[]> {
    const subject = await this.subjectAt(textDocument.uri);
    if (!subject) return [];
    const asksFor = (kind: string): boolean | undefined =>
      only?.some((asked) => asked === CodeActionKind.Empty || `${kind}.`.startsWith(`${asked}.`));
    const tools = this.offersKeyTools ? keyToolActions(subject.uri, subject, range) : [];
    return [
      ...(asksFor(CodeActionKind.QuickFix) === false ? [] : await this.quickFixes(subject, range)),
      ...tools.filter(({ kind = '' }) => asksFor(kind) !== false),
      ...(asksFor(FIX_ALL) ? await this.fixAll(subject) : []),
    ];
  }

  async resolve(action: CodeAction): Promise<CodeAction> {
    if (action.edit ?? action.command) return action;
    const { uri, version, range, index } = action.data as Ticket;
    const subject = await this.subjectAt(uri);
    const offer = subject?.version === version ? this.offersIn(subject, range).at(index) : undefined;
    if (!subject || offer?.title !== action.title)
      throw new ResponseError(LSPErrorCodes.ContentModified, t('The text has changed since this fix was offered.'));
    return { ...action, edit: await this.editFor(offer, subject) };
  }

  private get offersKeyTools(): boolean {
    return this.client.workspace?.applyEdit === true;
  }

  private async subjectAt(uri: string): Promise<Subject | undefined> {
    const open = this.documents.get(uri);
    return open && { ...open, uri, checker: await this.workspace.checkerFor(uri) };
  }

  private offersIn({ uri, document, checker }: Subject, range: Range): Offer[] {
    const all = withMore(checker.checkText(document), this.diagnostics.fromDisk(uri, document));
    const span = spanOf(document, range);
    // The tools refuse an AnimationKey that has an error, so its fix has to be wherever they are.
    const block = this.offersKeyTools ? new Cursor(document, span).block : undefined;
    return offersAt(all, span, block && reachOf(document, block));
  }

  private quickFixes(subject: Subject, range: Range): Promise<CodeAction[]> {
    const { uri, version, document } = subject;
    const actions = this.offersIn(subject, range).map(async (offer, index) => ({
      title: offer.title,
      kind: CodeActionKind.QuickFix,
      diagnostics: [toLspDiagnostic(offer.diagnostic, document, uri)],
      isPreferred: offer.isPreferred,
      ...(this.resolvesEdits
        ? { data: { uri, version, range, index } satisfies Ticket }
        : { edit: await this.editFor(offer, subject) }),
    }));
    return Promise.all(actions);
  }

  /** This is only asked for to be applied, as on saving, so there is nothing to gain by leaving the edit for later. */
  private async fixAll(subject: Subject): Promise<CodeAction[]> {
    const { edits } = await subject.checker.fix(subject.document);
    if (edits.length === 0) return [];
    return [
      {
        title: t('Fix all that can be fixed safely'),
        kind: FIX_ALL,
        edit: workspaceEditOf(edits, subject, this.client),
      },
    ];
  }

  private async editFor(offer: Offer, subject: Subject): Promise<WorkspaceEdit> {
    const { document, checker } = subject;
    if ('allOf' in offer)
      return workspaceEditOf((await checker.fix(document, { code: offer.allOf })).edits, subject, this.client);
    const lineEnd = lineEndOf(document);
    const edits = offer.fix.edits().map((edit) => withLineEnd(edit, lineEnd));
    return workspaceEditOf(edits, subject, this.client);
  }
}
