export { type ProjectOptions, project } from "./project.ts";
