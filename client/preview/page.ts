import * as vscode from 'vscode';
import { t } from '../../core/l10n';

/** The empty page that the preview's script fills. Nothing but our own files can load or run in it. */
export function loadPage(webview: vscode.Webview, extension: vscode.Uri, model: vscode.Uri): void {
  const dist = vscode.Uri.joinPath(extension, 'dist');
  const address = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  const own = webview.cspSource;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
  const translations = encodeURIComponent(JSON.stringify(vscode.l10n.bundle ?? {}));
  // What is encoded as in a URI has no double quotes or ampersands. The icons of @vscode-elements look for the stylesheet by its id.
  webview.html = `<!doctype html>
<html lang="${encodeURIComponent(vscode.env.language)}">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${own}; style-src ${own}; font-src ${own}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link id="vscode-codicon-stylesheet" rel="stylesheet" href="${address('webview.css')}" />
  </head>
  <body data-uri="${model.toString()}" data-translations="${translations}" data-loading="${t('Loading…')}">
    <script src="${address('webview.js')}"></script>
  </body>
</html>`;
}
