import { useTranslations } from '../core/l10n';
import { Host, pageTranslations } from './host';
import { Preview } from './preview';

useTranslations(pageTranslations());
const host = new Host();
const preview = new Preview(host);
addEventListener('error', ({ error }) => {
  if (error instanceof Error) preview.fail(error.message);
});
host.listen((message) => {
  preview.receive(message);
});
