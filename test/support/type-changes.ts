/**
 * The paths at which `Built` lacks or changes a part of `Released`, or `never` if there is none.
 * An object may gain fields, a union of objects may gain objects, and a union of words may gain words.
 */
export type Changes<Released, Built, Path extends string> = 0 extends 1 & Built
  ? Path
  : unknown extends Released | Built
    ? Unless<Same<Released, Built>, Path>
    : Lost<ByCode<Released>, ByCode<Built>, Path> | Gained<Released, Built, Path>;

/** `Path`, if a value that a caller wrote for `Released` would not do for `Built`. */
export type Stricter<Released, Built, Path extends string> = Unless<[Released] extends [Built] ? true : false, Path>;

type Unless<Holds, Path> = true extends Holds ? never : Path;
type Same<A, B> = [A, B] extends [B, A] ? true : false;
type IsNever<T> = [T] extends [never] ? true : false;

/** One member for each code, so that it makes no difference which codes share a member of a union. */
type ByCode<T> = T extends { code: infer Code } ? (Code extends unknown ? Omit<T, "code"> & { code: Code } : never) : T;

type Gained<Released, Built, Path extends string> = Built extends Released
  ? never
  : Built extends object
    ? Unless<Released extends object ? true : false, Path>
    : Built extends string
      ? Unless<Released extends string ? true : false, Path>
      : Path;

/** The field that tells a member of a union of objects from the others. */
type Tag<T> = T extends { code: infer Code }
  ? { code: Code }
  : T extends { type: infer Type }
    ? { type: Type }
    : T extends { ok: infer Ok }
      ? { ok: Ok }
      : object;

type Labelled<Path extends string, T> = string extends T[keyof T] ? Path : Suffixed<Path, T[keyof T] & string>;
type Suffixed<Path extends string, Word extends string> = [Word] extends [never] ? Path : `${Path}(${Word})`;

type Lost<Released, Built, Path extends string> = Released extends object
  ? Unmatched<Released, Extract<Built, Tag<Released>>, Labelled<Path, Tag<Released>>>
  : Unless<Built extends unknown ? Same<Released, Built> : never, Path>;

/** Nothing if one of the candidates keeps all of `Released`; otherwise, what each of them changes. */
type Unmatched<Released, Candidates, Path extends string> = [Candidates] extends [never]
  ? Path
  : Unless<
      Candidates extends unknown ? IsNever<ObjectChanges<Released, Candidates, Path>> : never,
      Candidates extends unknown ? ObjectChanges<Released, Candidates, Path> : never
    >;

type ObjectChanges<Released, Built, Path extends string> = Released extends Date | URL | AbortSignal
  ? Unless<Same<Released, Built>, Path>
  : [Released, Built] extends [readonly (infer A)[], readonly (infer B)[]]
    ? Changes<A, B, `${Path}[]`> | (Released extends unknown[] ? Stricter<Built, unknown[], Path> : never)
    : [Released, Built] extends [Promise<infer A>, Promise<infer B>]
      ? Changes<A, B, Path>
      : [Released, Built] extends [AsyncGenerator<infer A>, AsyncGenerator<infer B>]
        ? Changes<A, B, Path>
        : Released extends (...parameters: infer A) => infer X
          ? Built extends (...parameters: infer B) => infer Y
            ? ParameterChanges<A, B, Path> | Changes<X, Y, `${Path}()`>
            : Path
          : FieldChanges<Released, Built, keyof Released, Path>;

type ParameterChanges<Released extends unknown[], Built extends unknown[], Path extends string> =
  | Stricter<Released["length"], Built["length"], `${Path}.parameters`>
  | FieldChanges<Released, Built, keyof Released & `${number}`, `${Path}.parameters`>;

/** A pack inside its command is nested too deeply for the compiler, so it is compared on its own. */
export type PackIn<Command> = Extract<Command, { type: "InstallPack" }> extends { pack?: infer Pack } ? Pack : never;

type FieldChanges<Released, Built, Key, Path extends string> = Key extends keyof Released & string
  ? Key extends keyof Built
    ? [Released, Key] extends [{ type: "InstallPack" }, "pack"]
      ? never
      : Changes<Released[Key], Built[Key], `${Path}.${Key}`>
    : `${Path}.${Key}`
  : never;
