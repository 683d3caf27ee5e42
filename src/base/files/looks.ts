import * as z from "zod/mini";
import { COLOUR_NAMES } from "../core/colours";
import { GROUNDS } from "../core/scenery";

const MAX_PHOTO_LENGTH = 60_000;

export const ground = z.enum(GROUNDS);
export const colour = z.enum(COLOUR_NAMES);

/** Only a picture that the file itself holds, so that opening a file never asks anything of another host. */
export const photo = z
  .string()
  .check(z.maxLength(MAX_PHOTO_LENGTH), z.regex(/^data:image\/(jpeg|png|webp);base64,[A-Za-z0-9+/]+=*$/));
