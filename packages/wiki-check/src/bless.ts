import { nearest } from "@jig/core/internal";
import { PICTURES_NAME, readPictures, subjectDigest } from "./model/pictures.ts";
import { requireWiki, wikiFile, type Place } from "./model/place.ts";
import { Stoppage } from "./model/stoppage.ts";
import { editToml } from "./model/toml-edit.ts";

/** Stores the present digest of what a picture depicts, with the reason. The picture may be named by its path. */
export function blessPicture(place: Place, path: string, reason: string): { picture: string; digest: string } {
  requireWiki(place);
  const pictures = readPictures(place);
  const name = path.replace(/^.*[/\\]/, "");
  const record = pictures.get(name);
  if (!record) {
    const match = nearest(name, pictures.keys());
    const remedy = match === undefined ? `add ["${name}"] with what it depicts` : `write ${match} if that is meant`;
    throw new Stoppage(`the picture ${name} has no record; ${remedy}`, wikiFile(place, PICTURES_NAME));
  }
  if (reason.trim() === "") throw new Stoppage(`the reason is blank; say why ${name} is still true`);
  const digest = subjectDigest(place, record);
  editToml(place, PICTURES_NAME, name, { blessed: reason.trim(), digest });
  return { picture: name, digest };
}
