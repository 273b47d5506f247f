import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import type { Context } from "@binho/core";
import { absolutePath, below } from "./paths.ts";
import { protection } from "./patterns.ts";

const MAX_LINKS = 40;

export interface Bounds {
  additionalDirectories: readonly string[];
  protectedPaths: readonly string[];
}

export interface Place {
  /** Absolute, as it was spelled. */
  path: string;
  /** With every link resolved. This is the path to open. */
  real: string;
}

export interface Workspace {
  /** Finds a path, which need not exist, or throws if the tools may not go there. */
  locate(path: string): Place;
  /** Whether a result may mention a place that the call did not name. */
  mayShow(place: Place): boolean;
  /** How to name a place to the model. */
  nameOf(place: Place): string;
}

const protections = new WeakMap<Bounds, ReturnType<typeof protection>>();

/** The workspace as it stands for one call. */
export function openWorkspace(bounds: Bounds, ctx: Context): Workspace {
  const protects = protections.get(bounds) ?? protection(bounds.protectedPaths);
  protections.set(bounds, protects);
  const cwd = absolutePath(ctx.cwd, ".");
  const roots = [cwd, ...bounds.additionalDirectories.map((folder) => absolutePath(folder, cwd))];
  const realRoots = roots.map((root) => realPathOf(root));
  const everyRoot = [...new Set([...roots, ...realRoots])];

  const spellings = ({ path, real }: Place): string[] => (path === real ? [path] : [path, real]);
  const isInside = ({ real }: Place): boolean => realRoots.some((root) => below(root, real) !== undefined);
  const isProtected = (path: string): boolean =>
    protects(
      path,
      everyRoot.flatMap((root) => below(root, path) || []),
    );

  function nameOf({ path }: Place): string {
    const name = (below(cwd, path) ?? path).replace(/^~(?=$|\/)/, "./~") || ".";
    return /\p{Cc}/u.test(name) ? JSON.stringify(name) : name;
  }

  return {
    nameOf,
    mayShow: (place) => isInside(place) && spellings(place).every((path) => !isProtected(path) && ctx.canRead(path)),
    locate(given) {
      const path = absolutePath(given, cwd);
      const place = { path, real: realPathOf(path) };
      if (!isInside(place)) {
        const how = below(cwd, path) === undefined ? "is" : "is a link that leads";
        throw new Error(`${nameOf(place)} ${how} outside the workspace. Use a path inside ${roots.join(" or ")}.`);
      }
      if (spellings(place).some(isProtected)) {
        throw new Error(
          `${nameOf(place)} is protected, so the file tools keep out of it. Ask the user if you need it.`,
        );
      }
      return place;
    },
  };
}

/** Where a path leads or, if its end is missing or a dangling link, where creating it would lead. */
function realPathOf(path: string, budget = { links: MAX_LINKS }): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOTDIR") throw new Error(`${path} cannot exist: a part of it is a file, not a folder.`);
    if (code !== "ENOENT" || dirname(path) === path) throw error;
  }
  const folder = realPathOf(dirname(path), budget);
  const entry = join(folder, basename(path));
  if (!lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink()) return entry;
  if (!budget.links--) throw new Error(`${path} goes through too many links.`);
  const target = readlinkSync(entry);
  // Not `join`, which would cancel a `..` against a link before it.
  return realPathOf(isAbsolute(target) ? target : folder + sep + target, budget);
}
