import { posix } from 'node:path';
import { MAX_SOURCE_BYTES } from '../../limits.js';
import { checked, listOf, object, text } from '../../plan/shape.js';
import { groupBy } from '../../value/collections.js';
import type { SourceReader } from '../reader.js';
import type { Archive } from './archive.js';

const manifestShape = listOf(object({ Key: text, Dir: text }));

/** The archive has each module's files in `tfconfig/m-KEY/`. The reader gives them under the folder that they came from. */
export function snapshotReader(archive: Archive): SourceReader {
  const manifest = checked(manifestShape, JSON.parse(archive.text('tfconfig/modules.json')));
  const folders = new Map(manifest.map(({ Key, Dir }) => [Key, posix.join(Dir, '.')]));
  if (folders.get('') !== '.') throw new Error('The root module is missing.');

  const stored = groupBy(archive.names, (name) => posix.dirname(name));
  const namesIn = new Map<string, string[]>();
  const texts = new Map<string, string>();
  for (const [key, folder] of folders) {
    const members = stored.get(`tfconfig/m-${key}`) ?? [];
    namesIn.set(
      folder,
      members.map((member) => posix.basename(member)),
    );
    for (const member of members) {
      if (archive.bytes(member).length <= MAX_SOURCE_BYTES)
        texts.set(posix.join(folder, posix.basename(member)), archive.text(member));
    }
  }
  return {
    list: (folder) => namesIn.get(folder) ?? [],
    read: (file) => texts.get(file),
    folderOfModule: (key) => folders.get(key),
  };
}
