import * as vscode from 'vscode';
import {
  BaseLanguageClient,
  BrowserMessageReader,
  BrowserMessageWriter,
  type LanguageClientOptions,
  type MessageTransports,
} from 'vscode-languageclient/browser';

/** As much of the browser's as is used here. */
declare class Worker {
  constructor(url: string, options: { name: string });
  terminate(): void;
}

/** Runs the server in a worker, which ends with the client. */
export class WorkerClient extends BaseLanguageClient {
  private end: (() => void) | undefined;

  constructor(
    id: string,
    name: string,
    private readonly script: vscode.Uri,
    options: LanguageClientOptions,
  ) {
    super(id, name, options);
  }

  override async stop(timeout?: number): Promise<void> {
    await super.stop(timeout).finally(this.end);
  }

  protected async createMessageTransports(): Promise<MessageTransports> {
    this.end?.();
    // A worker cannot be started from the URI of an extension that is installed on a remote machine.
    const code = new Uint8Array(await vscode.workspace.fs.readFile(this.script));
    const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    const worker = new Worker(url, { name: this.name });
    this.end = () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    };
    return { reader: new WorkerReader(worker), writer: new BrowserMessageWriter(worker) };
  }
}

class WorkerReader extends BrowserMessageReader {
  /** What would have ended a process counts as a crash, so that the server is started afresh and not given up. */
  protected override fireError(): void {
    this.fireClose();
  }
}
