import { shift } from '../../core/format/span';
import { t } from '../../core/l10n';
import { cached } from '../../core/memo';
import { imageNamesIn } from '../../core/symbols/image-names';
import { rangeOf } from '../documents';
import { type Feature, forDocument } from '../feature';

const MOST_LINKS = 5000;

/** A texture that is not found gets no link. It has a diagnostic that says where it was looked for. */
export const links: Feature = ({ connection, documents, workspace, client }) => {
  connection.onDocumentLinks(
    forDocument(documents, async (document, { textDocument: { uri } }) => {
      const images = document.tree.objects
        .flatMap(({ piece, start }) => imageNamesIn(piece).map((image) => shift(image, start)))
        .slice(0, MOST_LINKS);
      const searches = new Map<string, Promise<string | undefined>>();
      const targets = await Promise.all(
        images.map(({ name }) => cached(searches, name, () => workspace.findTexture(uri, name))),
      );
      const tooltip = client.textDocument?.documentLink?.tooltipSupport ? t('Open the image') : undefined;
      return images.flatMap((image, i) =>
        targets[i] ? { range: rangeOf(document, image), target: targets[i], tooltip } : [],
      );
    }),
  );
  return { documentLinkProvider: {} };
};
