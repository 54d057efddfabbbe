import { saveFile } from './save-file.ts';

export function fileNameOf(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['scenario'];
  return `${words.join('-').slice(0, 60)}.${extension}`;
}

/** Downloads a text as a file that is named after `title`. */
export const saveText = (title: string, extension: 'yaml' | 'html', text: string): void =>
  saveFile(fileNameOf(title, extension), new Blob([text], { type: `text/${extension};charset=utf-8` }));
