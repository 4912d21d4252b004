import { InputError } from "../../common/errors.js";

const CAUSES = new Map([
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "a file would be larger than the system allows"],
  ["EACCES", "permission is denied"],
  ["EPERM", "permission is denied, or another program has one of its files open"],
  ["EBUSY", "it is in use"],
  ["EROFS", "the disk is read-only"],
  ["ENOTDIR", "a file stands where a folder is needed"],
  ["EEXIST", "a file stands where a folder is needed"],
  ["ENAMETOOLONG", "the path is too long"],
  ["ENOENT", "a folder on its path is missing, or cannot be made"],
]);

export const cannotWrite = (path: string, cause: string): InputError =>
  new InputError([{ file: path, message: `cannot write the report here: ${cause}.` }]);

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Does some work on files, and turns a refusal by the operating system into an error that names `path`. */
export function writingTo<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { syscall, code, message } = error as NodeJS.ErrnoException;
    if (syscall === undefined || code === undefined) throw error;
    throw cannotWrite(path, `${CAUSES.get(code) ?? message} (${code})`);
  }
}
